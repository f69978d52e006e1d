<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="broadside" tests="3" failures="0" errors="0">
  <testsuite name="Pirate sloop against a galleon" tests="2" failures="0" errors="0">
    <testcase classname="Pirate sloop against a galleon" name="win.Pirates: 45% to 60%"/>
    <testcase classname="Pirate sloop against a galleon" name="turns: at most 4"/>
  </testsuite>
  <testsuite name="A brig chases a merchantman" tests="1" failures="0" errors="0">
    <testcase classname="A brig chases a merchantman" name="ending.turnLimit: at most 2%"/>
  </testsuite>
</testsuites>

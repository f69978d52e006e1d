/** Names that a spreadsheet, a browser, Markdown or a terminal would obey. */
export const AWKWARD = {
  name: "<b>Ærø</b> & =co",
  ruleset: "fudge",
  sides: {
    "=1+1": { ships: { "<b>Ærø</b>": {}, "a|b": {} } },
    "</script>": { ships: { "\u001b[31mred": {}, "@SUM(A1)": {} } },
  },
  checks: [{ metric: "win.=1+1", atLeast: 0 }],
};

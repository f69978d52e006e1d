name: Off Cherbourg
about: Kearsarge against Alabama, with each captain trying to cross the other's bow or stern.
include: [kearsarge-and-alabama, ironclads-revised]
battles: 10000

sides:
  Union:
    policy: expert
  Confederacy:
    policy: expert

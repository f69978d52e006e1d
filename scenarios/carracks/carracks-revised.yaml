# Settings under which Carracks, Cogs and Nefs is decided by boarding, as its author says that fighting was. To use them:
#   include: [carracks-revised]
rules:
  crewUnderCover: 2   # Arrows thin a crew, but only a melee makes it flee or surrender.
  lookout: yes        # No helmsman stops where a current or a hulk will bring a collision.

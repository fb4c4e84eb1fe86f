# SYSTOTEM

# Anyone in the campaign may attack with these. One that is named like a weapon of ours (club, knife, bow, pistol,
# rifle) takes its place.
weapons:
  - name: Harpoon
    skill: Throwing # rolled with Coyote to attack. Any skill will do
    damage: 6 # before armour
    defence: Dodge # optional: the skill that it is defended against with

# Stages of mutation follow ours, in order, and each adds to those before it. To replace one of ours, give yours its
# id: hunger, hide or prowl.
stages:
  - name: Antlers
    sign: You carry a crown of bone, and stoop under every door. # for the table to play; 100 characters at most
    changes: { bear: 1, spider: -1 } # optional: eagle, wolf, turtle, raven, bear, spider, coyote, owl
    slowerRegeneration: 1 # optional: rounds added to a regeneration

## Figures and rolls

systotem-full-spirit = Full Spirit
systotem-life-per-box = Life per box
# Other names that a GM may type for a figure, with commas.
systotem-other-names-life = HP, LP, health, hit points, life points
systotem-other-names-spirit = SP, Spirit points
systotem-other-names-armour = armor
systotem-other-names-initiative = init
systotem-roll-wounds = wounds
systotem-roll-effort = effort
systotem-roll-lacking = { $skill } is not on the sheet, and counts as 0
systotem-roll-dice-lost =
    wounds cost { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }

## Refusals

systotem-refused-not-enough-spirit = That takes { $needed } Spirit, with only { $left } left. Spirit comes back when the GM calls a rest.
systotem-refused-unknown-speciality = The sheet has no speciality “{ $speciality }”. Pick one of the suggestions, or leave it out.
systotem-refused-npc-cannot-regenerate = Only player characters regenerate. The GM can restore an NPC's life.
systotem-refused-unhurt = There is no life to regain, so no Spirit was spent.
systotem-refused-down = All four health boxes are empty. What happens now is for the GM to say.
systotem-refused-out-of-range = That figure runs from { $least } to { $most }, so it cannot be { $value }.
systotem-refused-unchanged = That would change nothing: the figure stays at { $value }.
systotem-refused-bad-name = Give it a name of 1 to { $most } characters.
systotem-refused-list-full = The sheet already has { $most } of those, which is the most. Remove one first.

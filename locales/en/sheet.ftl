## Commands

command-sheet = sheet
    .about = Character sheets
command-sheet-create = create
    .about = Make a character
command-sheet-import = import
    .about = Read characters from a CSV, YAML or JSON file
command-sheet-export = export
    .about = Get sheets as a file
command-sheet-show = show
    .about = See a character's sheet
command-sheet-edit = edit
    .about = Change a character's sheet
command-sheet-use = use
    .about = Play a character in this channel, or claim a free one
command-sheet-give = give
    .about = Hand a character to someone, or set it free
command-sheet-delete = delete
    .about = Delete a character

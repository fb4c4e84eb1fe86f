command-export = export
    .about = A scene or the campaign, as a file to read

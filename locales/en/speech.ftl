command-say = say
    .about = Post in character, or as the narrator

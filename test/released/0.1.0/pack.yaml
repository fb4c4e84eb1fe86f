# yaml-language-server: $schema=../schemas/pack.schema.json
name: The Fens

monsters:
  - name: { en: Fen Hydra, fr: Hydre des marais, es: Hidra del pantano, ru: Болотная гидра }
    icon: hydra
    level: 6
    type: aqua
    attribute: water
    hp: 2100
    atk: 1850
    def: 300
    move: { pattern: ":: 2", cost: 10 }
    attack: { pattern: "+ 3", cost: 20 }
    ability: { effect: heal, amount: 400, cost: 10, range: self }

maps:
  - name: Long Causeway
    rows:
      - "g g . . g g"
      - "g g . . g g"
      - "T ~ . . ~ T"
      - "~ ~ ~ . ~ ~"
      - "@ ~ . . ~ @"
      - "~ ~ ~ . ~ ~"
      - "T ~ . . ~ T"
      - "g g . . g g"
      - "g g . . g g"

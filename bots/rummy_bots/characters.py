"""Who the bots are. A name always has the same level and face, and no person can have that face."""

# Enough of each level to fill a table against one person, in the order in which they sit down.
# A level's names begin with different letters, so that one letter names a bot in the terminal.
CHARACTERS = {
    "easy": {
        "Pip": "mouse-face", "Dandelion": "duck", "Sprout": "snail", "Tulip": "lady-beetle",
        "Nectar": "honeybee", "Lupin": "butterfly", "Kelp": "fish",
    },
    "casual": {
        "Muffin": "cow-face", "Truffle": "pig-face", "Oats": "horse-face", "Parsley": "chicken",
        "Flax": "ewe", "Radish": "goat", "Quinoa": "llama",
    },
    "normal": {
        "Bramble": "hedgehog", "Cress": "otter", "Pecan": "chipmunk", "Larch": "badger",
        "Moss": "sloth", "Garlic": "deer", "Snowdrop": "swan",
    },
    "sharp": {
        "Pepper": "monkey-face", "Mango": "parrot", "Samphire": "crab", "Nettle": "snake",
        "Fig": "bat", "Rhubarb": "flamingo", "Thistle": "blowfish",
    },
    "strong": {
        "Teak": "gorilla", "Acorn": "boar", "Peanut": "elephant", "Hickory": "rhinoceros",
        "Melon": "hippopotamus", "Wattle": "kangaroo", "Cumin": "camel",
    },
    "expert": {
        "Wasabi": "shark", "Sequoia": "eagle", "Nutmeg": "leopard", "Papyrus": "crocodile",
        "Lotus": "dolphin", "Cactus": "scorpion", "Ginkgo": "sauropod",
    },
}  # fmt: skip

FACE_OF = {name: face for faces in CHARACTERS.values() for name, face in faces.items()}
LEVEL_OF = {name: level for level, faces in CHARACTERS.items() for name in faces}

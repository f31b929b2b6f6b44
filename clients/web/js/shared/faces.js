// The faces that a person can have, and then each level's bots'. A test holds these lists and the server's together.

export const FACES = [
	..."fox panda frog bear lion tiger rabbit cat koala hamster wolf unicorn".split(" "),
	..."owl penguin raccoon polar-bear octopus turtle chick whale giraffe zebra dragon dog".split(" "),
];

export const ALL_FACES = [
	...FACES,
	..."mouse-face duck snail lady-beetle honeybee butterfly fish".split(" "),
	..."cow-face pig-face horse-face chicken ewe goat llama".split(" "),
	..."hedgehog otter chipmunk badger sloth deer swan".split(" "),
	..."monkey-face parrot crab snake bat flamingo blowfish".split(" "),
	..."gorilla boar elephant rhinoceros hippopotamus kangaroo camel".split(" "),
	..."shark eagle leopard crocodile dolphin scorpion sauropod".split(" "),
];

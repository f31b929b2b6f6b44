// The faces that a player can have. A test holds this list and the server's together.

export const FACES = [
	..."fox panda frog bear lion tiger rabbit cat koala hamster wolf unicorn".split(" "),
	..."owl penguin raccoon polar-bear octopus turtle chick whale giraffe zebra dragon dog".split(" "),
];

# (id: &str) if any
customary_name-aircraft = Aircraft
customary_name-bat = Bat
customary_name-buffalo = Buffalo
customary_name-cat = Cat
customary_name-chimney = Chimney
customary_name-cow = Cow
customary_name-diagonal = Diagonal
customary_name-heath = Heath
customary_name-horse = Horse
customary_name-parallel = Parallel
customary_name-perpendicular = Perpendicular
customary_name-raccoon-dog = Raccoon Dog
customary_name-rose = Rose
customary_name-snake = Snake
customary_name-swallow = Swallow
customary_name-tiger = Tiger
customary_name-x-square = X-square

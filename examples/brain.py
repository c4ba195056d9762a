import random, sys

size, played = 15, []

def play():
    free = [(x, y) for x in range(size) for y in range(size) if (x, y) not in played]
    last_x, last_y = played[-1] if played else (size // 2, size // 2)
    x, y = min(free, key=lambda p: abs(p[0] - last_x) + abs(p[1] - last_y) + random.random())
    played.append((x, y))
    return f"{x},{y}"

for line in sys.stdin:
    word, _, rest = line.strip().upper().partition(" ")
    if word == "END": break
    if word == "START": size = int(rest)
    if word in ("START", "RESTART", "BOARD"): played.clear()
    if word == "TURN" or "," in word:  # The other's move, or a line of BOARD.
        played.append(tuple(map(int, (rest or word).split(",")[:2])))
    if word in ("START", "RESTART"): print("OK", flush=True)
    if word in ("BEGIN", "TURN", "DONE"): print(play(), flush=True)
    if word == "ABOUT": print('name="near", version="1"', flush=True)

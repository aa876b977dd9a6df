/* A short comment that starts with one of these, after a square, may mean a wall and not a pawn's
 * move. The C64's reader and the PC's both refuse it. */
#ifndef SHELL_FILES_WALL_WORDS_H
#define SHELL_FILES_WALL_WORDS_H

#define WALL_WORDS                                                                                 \
    "h", "v", "w", "hor", "ver", "vert", "wall", "flat", "horiz", "verti", "hwall", "vwall",       \
        "fence", "barri", "uprig", "across", "sidew", "lengthw", "crossw", "north-s", "east-w",    \
        "left-r", "up-do"

/* One of this length or more may be only the start of a word. */
#define SHORTEST_WALL_STEM 5

#define LONGEST_WALL_COMMENT (sizeof "wall, horizontal" - 1)

#endif

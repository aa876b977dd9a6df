/* Art files (docs/art.md) as they stand in memory. */
#ifndef TOOLS_ART_DRAWING_H
#define TOOLS_ART_DRAWING_H

#include <stdbool.h>

#include "art.h"

#define MAX_DRAWINGS 256
#define NAME_SIZE    40
#define MAX_WIDTH    320
#define MAX_HEIGHT   400
#define DOT_SIZE     4
#define CELL_SIZE    8

/* What a pixel or a dot may be, indexed by the ART_ values of art.h. */
#define INKS "#:+%*.-"

typedef enum {
    KIND_PART,
    KIND_TILES,
    KIND_PICTURE,
    KIND_SPRITE
} Kind;

typedef struct {
    int width;
    int height;
    char at[MAX_HEIGHT][MAX_WIDTH]; /* 0 where nothing has been drawn */
} Plane;

typedef struct {
    Kind kind;
    char name[NAME_SIZE];
    const char *file;
    int line;
    int first_code; /* negative unless the file chose one */
    bool multicolour;
    bool mixed; /* a cell with only the two plain inks may have single pixels */
    bool wide;
    bool tall;
    Plane pixels;
    Plane dots;
    Plane letters; /* on the grid of dots; only the top row of each cell counts */
} Drawing;

typedef struct {
    Drawing *drawings[MAX_DRAWINGS];
    int count;
    int palette[ART_COLOURS];
    bool has_palette;
    char spare[NAME_SIZE]; /* empty unless this is a spare set of tiles */
    int spare_first;
} Art;

/* Adds a file's drawings to `art`. */
void art_read(Art *art, const char *file);

/* Prints "file:line: problem 'subject'" and exits. The subject may be NULL. */
_Noreturn void art_fail(const char *file, int line, const char *problem, const char *subject);

#endif

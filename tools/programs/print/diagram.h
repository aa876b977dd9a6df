/* What a game gives `diagram`: pictures of its current position. */
#ifndef PRINT_DIAGRAM_H
#define PRINT_DIAGRAM_H

#include "cli/command.h"
#include "print/lettering.h"
#include "record/transcript.h"

/* The words around the board: UTF-8, free of control characters, and NULL where there are none. */
typedef struct {
    const char *title;
    const char *names[GAME_SIDES]; /* the players, or whoever else the game credits */
    const char *status;
    const char *comment;
    bool is_puzzle; /* in a booklet */
} Caption;

extern const char diagram_details[]; /* for --help */
extern const char diagram_unit[];    /* for draw_latex */

/* Reads FILE as read_game does, and sets the title and the names. */
const Transcript *read_for_diagram(const Arguments *arguments, Caption *caption);

void draw_text(FILE *out, const Caption *caption);
void draw_svg(FILE *out, const Caption *caption);

/* A picture environment that needs no package. */
void draw_latex(FILE *out, const Caption *caption, const char *unit);

#endif

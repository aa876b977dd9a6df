/* Users' words in the pictures of any game: how wide they are, and how they stay text. */
#ifndef PRINT_LETTERING_H
#define PRINT_LETTERING_H

#include <stdint.h>
#include <stdio.h>

/* A character's width, where a common small letter has LETTER_WIDTH. */
typedef int Measure(uint32_t code);
#define LETTER_WIDTH 10
Measure fixed_width, proportional_width, latex_width;

/* The end of the longest start of `text` that fits, at a space if there is one. */
const char *fitting_end(const char *text, Measure *measure, int room);

/* These write any UTF-8 so that it is printed, and none of it is obeyed. */
void write_latex_text(FILE *out, const char *text);
void write_svg_text(FILE *out, const char *text, int x, int y, const char *attributes);

#endif

/* A complete review (quoridor/study/review.h) as a graph of Red's chance. */
#ifndef QUORIDOR_REVIEW_SVG_H
#define QUORIDOR_REVIEW_SVG_H

#include <stdio.h>

void draw_review_svg(FILE *out);

#endif

/* A side's card in the panel: the part that the games for two and for four share. */
#ifndef QUORIDOR_VIEW_CARD_H
#define QUORIDOR_VIEW_CARD_H

#include <stdint.h>

/* The top of the frame, with the side's emblem, name and running score. */
void card_draw_title(uint8_t side);

#endif

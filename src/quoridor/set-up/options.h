/* The options menu. */
#ifndef QUORIDOR_SET_UP_OPTIONS_H
#define QUORIDOR_SET_UP_OPTIONS_H

void options_choose(void);

#endif

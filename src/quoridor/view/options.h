/* The options menu. An overlay. */
#ifndef QUORIDOR_VIEW_OPTIONS_H
#define QUORIDOR_VIEW_OPTIONS_H

void options_run(void);

#endif

/* How to play: pages of text beside examples on the real board. An overlay. */
#ifndef QUORIDOR_VIEW_HELP_H
#define QUORIDOR_VIEW_HELP_H

void help_run(void);

#endif

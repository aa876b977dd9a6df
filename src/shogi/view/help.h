#ifndef SHOGI_VIEW_HELP_H
#define SHOGI_VIEW_HELP_H

/* Shows the pages, and then the play screen as it was. */
void help_show(void);

#endif

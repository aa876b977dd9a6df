/* What saving and loading share. */
#ifndef SHELL_CORE_SAVES_H
#define SHELL_CORE_SAVES_H

#include <stdbool.h>

/* It shares the disk with every game's saves, and is neither listed among them nor replaced. */
#define PUZZLE_BOOK_FILE "puzzles"

void saves_show_busy(void);

/* True if the file is a save. The name of its game is then in scan_text. */
bool saves_peek_game(const char *name);

#endif

/* The commands that games have in common, and what a game's own commands share with them. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "cli/command.h"
#include "record/book.h"
#include "record/text_file.h"

/* Every game has these. */
extern const Command check_command, moves_command, perft_command, best_command, levels_command;
extern const Command terminal_play_command;

/* For game_commands. The last two need print/diagram.h and print/booklet.h of the game. */
extern const Command plain_command, diagram_command, booklet_command;

/* A game that has puzzles writes its own. */
extern const Command prove_command;

/* describe_options completes their help from the game. */
extern const Option from_option, level_option, seed_option;
void describe_options(void);

uint8_t level_of(const Arguments *arguments);
uint16_t seed_of(const Arguments *arguments);

/* Reads a record, minding --from, and leaves the game at its end: at the start if `path` is NULL.
 * A bad one is fatal. */
const Transcript *read_game(const Arguments *arguments, const char *path);

/* The same for the file's text, which it frees. */
const Transcript *read_game_in(const Arguments *arguments, const char *path, Text *text);

/* Prints moves with a space between them. */
void write_moves(FILE *out, const GameMove *moves, unsigned count);

/* A file that is no book is fatal. */
Book read_book(const char *path);

/* Plays the entry. A fault is fatal, and so is the lack of a solution. */
void require_solution(const char *path, BookEntry *entry, Rulebook rules);

/* The end of `prove`: frees the book, and returns the exit status. */
int sum_up_proofs(const char *path, Book *book);

#ifdef GAME_IS_PUZZLES_ONLY
/* Such a game gives `play` two options, and the book that FILE stands for, if there is a FILE. */
extern const Option effort_option, memory_option;
bool read_given_book(const Arguments *arguments, Book *book);
#endif

#endif

/* The computer against itself, for a title that is left alone. */
#ifndef SHELL_DEMO_H
#define SHELL_DEMO_H

/* A program with overlays keeps the demonstration in the one that it starts with. */
/* Plays from the empty record until the game ends or a key is pressed. */
void demo_run(void);

#endif

/* The computer against itself, for a title that is left alone. */
#ifndef SHELL_PLAY_DEMO_H
#define SHELL_PLAY_DEMO_H

/* Plays from the empty record until the game ends or a key is pressed. */
void demo_run(void);

#endif

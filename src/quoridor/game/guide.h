/* The guided first game: a step, a wall and a jump, and then a race to finish. An overlay. */
#ifndef QUORIDOR_GAME_GUIDE_H
#define QUORIDOR_GAME_GUIDE_H

/* For the title, whose `record` is a person as Red against the computer, from the usual start. It
 * may leave a key pending. */
void guide_run(void);

#endif

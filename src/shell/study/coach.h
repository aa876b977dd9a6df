/* What a game with GAME_HAS_COACH adds to the replay. For any other these do nothing. */
#ifndef SHELL_STUDY_COACH_H
#define SHELL_STUDY_COACH_H

#include "shell/game.h"

#ifdef GAME_HAS_COACH

/* At the start and the end of the replay. */
void coach_begin(void);
void coach_end(void);

/* Adds its items to the replay's menu, and may replace the prompt. */
void coach_offer(void);

/* Works until it has no more to do or there is a key, which it leaves to be read. */
void coach_work(void);

/* The replay has shown the position at record_ply. It may replace the message. */
void coach_remark(void);

/* Takes any key that the replay has no use for. It may move record_ply. */
void coach_obey(uint8_t key);

#else

#define coach_begin()
#define coach_end()
#define coach_offer()
#define coach_work()
#define coach_remark()
#define coach_obey(key)

#endif

#endif

/* Telling a lone person that the game will not count on the ladder, and why. */
#ifndef SHELL_PLAY_STAKE_H
#define SHELL_PLAY_STAKE_H

/* Puts any ladder_news on the message line, but that of a hint, which the hint itself tells. */
void stake_tell(void);

#endif

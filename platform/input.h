/* Keys and joystick, as one queue of one-byte events. Directions repeat while they are held. */
#ifndef INPUT_H
#define INPUT_H

#include <stdint.h>

/* Any other event is a printable ASCII character, from ' ' to '~', or this for one beyond ASCII. */
#define INPUT_FOREIGN 127

enum {
    INPUT_NONE,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_RETURN,
    INPUT_DELETE,
    INPUT_ESCAPE, /* RUN/STOP or the left arrow on a C64 */
    INPUT_HOME,
    INPUT_F1,
    INPUT_F3,
    INPUT_F5,
    INPUT_F7,
    INPUT_JOY_UP,
    INPUT_JOY_DOWN,
    INPUT_JOY_LEFT,
    INPUT_JOY_RIGHT,
    INPUT_FIRE_UP, /* the stick pushed while fire is held; these four don't repeat */
    INPUT_FIRE_DOWN,
    INPUT_FIRE_LEFT,
    INPUT_FIRE_RIGHT,
    INPUT_FIRE,     /* fire pressed and let go with the stick at rest; sent on release */
    INPUT_FIRE_HELD /* fire held for half a second with the stick at rest; no INPUT_FIRE follows */
};

/* Takes the oldest event from the queue, or returns INPUT_NONE. It never waits. */
uint8_t input_poll(void);

#endif

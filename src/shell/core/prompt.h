/* A prompt is a list of keys with labels, written as adjacent strings:
 *     NOTE("Paused.") ON_RETURN("play on") ON_MENU("menu") ON_KEY("s", "save")
 * The key line draws it, and the page's buttons are made from its items.
 * For a player with a joystick each key has the stick's name, and those of ON_KEY are left out. */
#ifndef SHELL_CORE_PROMPT_H
#define SHELL_CORE_PROMPT_H

#include <stdbool.h>
#include <stdint.h>

/* An item's first byte, unless that is the key itself. The strings below repeat these. */
enum {
    PROMPT_RETURN = 1,
    PROMPT_SPACE,
    PROMPT_DELETE,
    PROMPT_STOP,
    PROMPT_LEFT,
    PROMPT_LEFT_RIGHT,
    PROMPT_UP_DOWN,
    PROMPT_ANY_KEY,
    PROMPT_CURSOR_KEYS,
    PROMPT_CANCEL,
    PROMPT_MENU,
    PROMPT_CLICK,
    PROMPT_FOR_STICK,
    PROMPT_NOTE = ' '
};

#define ON_KEY(key, label)    key label "\n"
#define ON_RETURN(label)      ON_KEY("\001", label)
#define ON_SPACE(label)       ON_KEY("\002", label)
#define ON_DELETE(label)      ON_KEY("\003", label)
#define ON_STOP(label)        ON_KEY("\004", label)
#define ON_LEFT(label)        ON_KEY("\005", label)
#define ON_LEFT_RIGHT(label)  ON_KEY("\006", label)
#define ON_UP_DOWN(label)     ON_KEY("\007", label)
#define ON_ANY_KEY(label)     ON_KEY("\010", label) OR_CLICK
#define ON_CURSOR_KEYS(label) ON_KEY("\011", label)
#define ON_CANCEL(label)      ON_KEY("\012", label)
#define ON_MENU(label)        ON_KEY("\013", label)
#define NOTE(sentence)        ON_KEY(" ", sentence)

/* A click on the picture stands for Return. Without this it does nothing. */
#ifdef HAS_POINTER
#define OR_CLICK "\014"
#else
#define OR_CLICK ""
#endif

/* The items after this are for a joystick, in place of those before it. */
#define FOR_STICK "\015"

/* The label of an ON_SPACE("") item, for a view in which Space changes its meaning. While it is "",
 * the item is left out. */
extern const char *prompt_space_label;

void prompt_draw(const char *prompt, bool is_for_stick);

#endif

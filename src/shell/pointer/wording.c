#include "shell/pointer/wording.h"

#include <stddef.h>

#include "pointer.h"
#include "screen.h"

/* A mark for each device follows, and then one for the end. */
#define FIRST_MARK '\016'
#define END_MARK   '\021'

const char *wording_for_device(const char *text) {
    static char kept[SCREEN_COLUMNS * SCREEN_ROWS];
    size_t length = 0;
    bool is_wanted = true;

    for (; *text && length < sizeof kept - 1; ++text) {
        if (*text >= FIRST_MARK && *text <= END_MARK) {
            is_wanted = *text == END_MARK || *text == FIRST_MARK + pointer_device();
        } else if (is_wanted) {
            kept[length++] = *text;
        }
    }
    kept[length] = '\0';
    return kept;
}

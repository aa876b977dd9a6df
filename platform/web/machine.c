/* Starting, input and waiting. */
#include <locale.h>

#include "platform.h"
#include "shell/host.h"
#include "web/page.h"

#define FRAMES_A_SECOND 60
#define STACK_ROOM      8192

_Static_assert(INPUT_POINT == 23 && POINTER_FOLLOW == 9 && FILE_FAILED == 7,
               "page/input.js and disk.js repeat the codes");

const char program_controls[] = "Mouse, touch or keys";
Pointer pointer;

/* In the form that wasm-opt's --asyncify asks for. */
void *machine_stack_room(void) {
    static struct {
        uint8_t *next, *end;
        uint8_t bytes[STACK_ROOM];
    } room;

    room.next = room.bytes;
    room.end = room.bytes + sizeof room.bytes;
    return &room;
}

char *machine_name_room(void) {
    static char name[FILE_NAME_MAX + 1];

    return name;
}

void platform_start(void) {
    setlocale(LC_CTYPE, "C.UTF-8"); /* wasi-libc's mbtowc pays no heed to uselocale */
    shell_replace_file = page_replace_file;
    shell_carries_progress = true;
    screen_init();
}

/* A search polls for keys but never waits, so this is where it lets the page breathe. */
uint8_t input_poll(void) {
    if (page_is_overdue()) {
        clock_wait_frame();
    }
    return page_next_event(&pointer);
}

uint8_t clock_rate(void) {
    return FRAMES_A_SECOND;
}

/* The scripted platform's input and clock, and the thread on which the program runs. */
#include <assert.h>
#include <pthread.h>
#include <semaphore.h>
#include <setjmp.h>
#include <string.h>

#include "platform.h"
#include "scripted/scripted.h"
#include "shell/core/current.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/progress.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "shell/shell.h"

_Static_assert(INPUT_ESCAPE == '\007' && INPUT_JOY_UP == '\015' && INPUT_FIRE_HELD == '\026',
               "the key strings in keys.h must follow input.h");

uint16_t scripted_seed;

static pthread_t thread;
static sem_t programs_turn, tests_turn;
static jmp_buf power_off;
static bool has_thread, is_running, must_stop;

static const char *script = "";
static uint8_t ready_key;
static unsigned frames_to_wait;
static uint16_t frame_count;
static const char *busy_keys = "";
static unsigned busy_key_polls, polls_running;

static void *run_program(void *unused) {
    if (!setjmp(power_off)) {
        shell_run();
    }
    is_running = false;
    sem_post(&tests_turn);
    return unused;
}

void machine_lose_power(void) {
    longjmp(power_off, 1);
}

static void let_program_run(void) {
    assert(is_running);
    sem_post(&programs_turn);
    sem_wait(&tests_turn);
}

void machine_start(void) {
    assert(!has_thread);
    sem_init(&programs_turn, 0, 0);
    sem_init(&tests_turn, 0, 0);
    screen_clear();
    screen_forget();
    has_thread = is_running = true;
    pthread_create(&thread, NULL, run_program, NULL);
    sem_wait(&tests_turn);
}

void machine_stop(void) {
    if (is_running) {
        must_stop = true;
        let_program_run();
    }
    if (has_thread) {
        pthread_join(thread, NULL);
    }
    has_thread = must_stop = false;
    script = "";
    frames_to_wait = 0;
    ready_key = INPUT_NONE;
    busy_keys = "";
    disk_lose_power();

    /* What a real start finds in the program's variables. */
    memset(&record, 0, sizeof record);
    memset(&progress, 0, sizeof progress);
    memset(&progress_stored, 0, sizeof progress_stored);
    memset(progress_earned, 0, sizeof progress_earned);
    progress_is_in_memory_only = progress_has_warned = false;
    current_is_on = current_is_in_replay = thinking_is_background = shell_can_quit = false;
    key_forget_kept();
    sound_muted = 0;
    message_clear();
}

bool machine_is_running(void) {
    return is_running;
}

void press(const char *keys) {
    script = keys;
    let_program_run();
    script = "";
}

void wait_frames(unsigned frames) {
    frames_to_wait = frames;
    let_program_run();
}

void press_while_busy(const char *keys, unsigned polls) {
    busy_keys = keys;
    busy_key_polls = polls;
}

uint8_t input_poll(void) {
    uint8_t key = ready_key;

    ready_key = INPUT_NONE;
    if (key) {
        return key;
    }
    if (*busy_keys && ++polls_running > busy_key_polls) {
        key = (uint8_t)*busy_keys++;
    }
    return key;
}

void clock_wait_frame(void) {
    polls_running = 0;
    while (!frames_to_wait && !*script) {
        sem_post(&tests_turn);
        sem_wait(&programs_turn);
        if (must_stop) {
            machine_lose_power();
        }
    }
    ++frame_count;
    if (frames_to_wait) {
        --frames_to_wait;
    } else {
        ready_key = (uint8_t)*script++;
    }
}

uint16_t clock_frames(void) {
    return frame_count;
}

uint8_t clock_rate(void) {
    return 50;
}

uint16_t clock_seed(void) {
    return scripted_seed;
}

/* A QTP program running as a child process. */
#ifndef MATCH_PEER_H
#define MATCH_PEER_H

#include <signal.h>
#include <stdint.h>
#include <sys/types.h>

#include "cli/report.h"

#define SEED_PLACEHOLDER "{seed}"

typedef struct {
    pid_t group;
    int to;
    int from;
    uint32_t timeout; /* seconds */
    char reply[128];  /* the last one's first line without its sign, or what went wrong */
} Peer;

typedef enum {
    PEER_AGREED,
    PEER_REFUSED,
    PEER_FAILED /* it ended, timed out, or said something that is not QTP */
} PeerAnswer;

/* Runs `command` with the shell, in a process group of its own. */
void peer_start(Peer *peer, const char *command, uint32_t seed, uint32_t timeout);

PeerAnswer peer_ask(Peer *peer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Asks it to quit, then sees that it has. */
void peer_stop(Peer *peer);

/* Safe in a signal handler. */
static inline void peer_kill(const Peer *peer) {
    if (peer->group > 0) {
        kill(-peer->group, SIGKILL);
    }
}

#endif

/* libFuzzer's way into QTP. Every reply must be well formed, and the position must stay legal. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "qtp/session.h"
#include "quoridor/rules/rules.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *replies;
    size_t length;
    FILE *in = fmemopen((void *)bytes, size, "r");
    FILE *out = open_memstream(&replies, &length);
    PositionFault fault;

    qtp_serve(in, out, (uint8_t)(1 + size % 2), (uint16_t)size);
    fclose(in);
    fclose(out);
    for (const char *reply = replies; *reply; reply += strlen("\n\n")) {
        assert((reply[0] == '=' || reply[0] == '?') && reply[1] == ' ');
        reply = strstr(reply, "\n\n");
        assert(reply);
    }
    free(replies);
    fault = position_settle();
    assert(fault == POSITION_OK);
    return 0;
}

/* pack [--coded] [ROOM] < IMAGE > PACKED
 * With ROOM, it fails unless the image can be unpacked in that many bytes, over its packed self at
 * their end. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "coded.h"
#include "contexts.h"
#include "plain.h"
#include "stream.h"

int main(int count, char **words) {
    static uint8_t image[IMAGE_MAX + 1];
    bool is_coded = count > 1 && strcmp(words[1], "--coded") == 0;
    const char *room = words[1 + is_coded];
    size_t size = fread(image, 1, sizeof image, stdin);
    if (size == 0 || size > IMAGE_MAX || (is_coded && size % PAGE_SIZE)) {
        errx(EXIT_FAILURE, "the image must have 1 to %d bytes, in whole pages if coded", IMAGE_MAX);
    }
    (is_coded ? pack_coded : pack_plain)(image, size);

    long needed = stream.greatest_lead + (long)stream.size;
    if (room && needed > strtol(room, NULL, 10)) {
        errx(EXIT_FAILURE, "unpacking needs %ld bytes, and there are %s", needed, room);
    }
    return fwrite(stream.bytes, 1, stream.size, stdout) != stream.size || fflush(stdout) != 0;
}

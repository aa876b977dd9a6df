; overlay.h, for a program that fits in memory whole.

        .include "../files.inc"

        .export _overlay_load

        .code

; uint8_t overlay_load(uint8_t number);
.proc _overlay_load
        lda #FILE_OK
        tax
        rts
.endproc

; void screen_swap_tiles(uint8_t *spare, uint8_t first, uint8_t count);
; Clobbers A, X, Y, ptr1 and ptr2.

        .include "hardware.inc"

        .export _screen_swap_tiles
        .import popa, popax
        .importzp ptr1, ptr2

TILE_BYTES = 8

        .code

.proc _screen_swap_tiles
spare = ptr1
shown = ptr2
        pha
        jsr popa
        sta shown
        lda #>(CHARSET_RAM / TILE_BYTES)
        .repeat 3
        asl shown
        rol
        .endrepeat
        sta shown + 1
        jsr popax
        sta spare
        stx spare + 1
        pla
        tax
        ldy #0
        dec CPU_PORT
each_byte:
        lda (spare),y
        pha
        lda (shown),y
        sta (spare),y
        pla
        sta (shown),y
        iny
        bne same_page
        inc spare + 1
        inc shown + 1
same_page:
        tya
        and #TILE_BYTES - 1
        bne each_byte
        dex
        bne each_byte
        inc CPU_PORT
        rts
.endproc

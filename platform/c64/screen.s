; The cells of platform/screen.h, on the VIC-II in multicolour text mode.
;
; Every routine may clobber A, X, Y and cc65's scratch zero page.

        .include "c64.inc"
        .include "hardware.inc"
        .include "palette.inc"

        .export _video_start, _screen_init, _screen_clear, _screen_at, _screen_put, _screen_text
        .export _screen_number, _screen_pad, _screen_fill, _screen_paint, _screen_picture
        .export _screen_colour
        .import _art_palette, remove_sprites, popa, popax, pushax, tosudiva0
        .importzp ptr1, ptr2, ptr3, sreg, tmp1, tmp2

COLOUR_RAM      = $D800
COLUMNS         = 40
ROWS            = 25
MULTICOLOUR     = 8
TILE_TABLE      = 0
DISPLAY_ON      = $1B           ; text mode, 25 rows
MULTICOLOUR_ON  = $18           ; 40 columns

        .assert <SCREEN_RAM = <COLOUR_RAM, error, "the two pens share their low byte"

        .segment "EXTZP": zeropage
tile_row:       .res 2          ; the pen's row in screen memory
colour_row:     .res 2          ; and in colour RAM
column:         .res 1

        .bss
_screen_colour: .res 1

        .code

; void screen_init(void);
_video_start:
.proc _screen_init
        lda _art_palette + ART_TABLE
        sta VIC_BG_COLOR0
        sta VIC_BORDERCOLOR
        lda _art_palette + ART_INK
        sta VIC_BG_COLOR1
        lda _art_palette + ART_SHADE
        sta VIC_BG_COLOR2
        lda _art_palette + ART_SPRITE_DARK
        sta VIC_SPR_MCOLOR0
        lda _art_palette + ART_SPRITE_LIGHT
        sta VIC_SPR_MCOLOR1
        lda #0
        sta VIC_SPR_BG_PRIO
        jsr _screen_clear
        lda #MULTICOLOUR_ON
        sta VIC_CTRL2
        lda #DISPLAY_ON
        sta VIC_CTRL1
        rts
.endproc

; void screen_clear(void);
.proc _screen_clear
        jsr remove_sprites
        lda #MULTICOLOUR
        sta _screen_colour
        lda #0
        sta column
        jsr set_row
        lda #COLUMNS
        sta width
        lda #ROWS
        sta rows_left
        jsr begin_rows
        lda #TILE_TABLE
        jmp fill
.endproc

; void screen_at(uint8_t column, uint8_t row);
.proc _screen_at
        pha
        jsr popa
        sta column
        pla
.endproc                        ; falls through

; In: A = row. Clobbers A.
.proc set_row
        sta tile_row
        asl
        asl
        adc tile_row            ; 5 * row, with no carry
        asl
        sta tile_row
        lda #0
        asl tile_row
        rol
        asl tile_row
        rol
        ora #>COLOUR_RAM
        sta colour_row + 1
        eor #>(COLOUR_RAM ^ SCREEN_RAM)
        sta tile_row + 1
        lda tile_row
        sta colour_row
        rts
.endproc

; void screen_put(uint8_t code);
; Keeps X.
.proc _screen_put
        ldy column
        inc column
        dec CPU_PORT
        sta (tile_row),y
        inc CPU_PORT
        lda _screen_colour
        sta (colour_row),y
        rts
.endproc

; void screen_text(const char *text);
.proc _screen_text
index = tmp1
        sta ptr1
        stx ptr1 + 1
        ldy #0
next:   lda (ptr1),y
        beq done
        sty index
        jsr _screen_put
        ldy index
        iny
        bne next
done:   rts
.endproc

; void screen_number(uint16_t number);
.proc _screen_number
        tay
        lda #0                  ; marks the end of the digits, which wait on the stack
        pha
        tya
divide: jsr pushax
        lda #10
        jsr tosudiva0           ; leaves the remainder in sreg
        tay
        lda sreg
        ora #'0'
        pha
        tya
        bne divide
        cpx #0
        bne divide
        pla
digit:  jsr _screen_put
        pla
        bne digit
        rts
.endproc

; void screen_pad(uint8_t column);
.proc _screen_pad
        tax
next:   cpx column
        beq done
        bcc done
        lda #' '
        jsr _screen_put
        jmp next
done:   rts
.endproc

; The three routines on rectangles share these. Each row is drawn from right to left.
width           = tmp1
rows_left       = tmp2
tiles           = ptr2          ; the rectangle's current row
colours         = ptr3

; In: A = height, and the width on the C stack. Clobbers A and Y.
.proc begin_rectangle
        sta rows_left
        jsr popa
        sta width
.endproc                        ; falls through

; Clobbers A.
.proc begin_rows
        lda tile_row
        clc
        adc column
        sta tiles
        sta colours
        lda tile_row + 1
        adc #0
        sta tiles + 1
        eor #>(COLOUR_RAM ^ SCREEN_RAM)
        sta colours + 1
        rts
.endproc

; Out: Z set after the last row. Clobbers A.
.proc next_row
        lda tiles
        clc
        adc #COLUMNS
        sta tiles
        sta colours
        bcc same_page
        inc tiles + 1
        inc colours + 1
same_page:
        dec rows_left
        rts
.endproc

; void screen_fill(uint8_t code, uint8_t width, uint8_t height);
.proc _screen_fill
        jsr begin_rectangle
        jsr popa
.endproc                        ; falls through

; In: A = code, and a rectangle that is begun.
.proc fill
        tax
each_row:
        ldy width
        dey
each_cell:
        txa
        dec CPU_PORT
        sta (tiles),y
        inc CPU_PORT
        lda _screen_colour
        sta (colours),y
        dey
        bpl each_cell
        jsr next_row
        bne each_row
        rts
.endproc

; void screen_paint(uint8_t width, uint8_t height);
.proc _screen_paint
        jsr begin_rectangle
each_row:
        ldy width
        dey
        lda _screen_colour
each_cell:
        sta (colours),y
        dey
        bpl each_cell
        jsr next_row
        bne each_row
        rts
.endproc

; void screen_picture(const uint8_t *codes, uint8_t width, uint8_t height);
.proc _screen_picture
codes = ptr1
        jsr begin_rectangle
        jsr popax
        sta codes
        stx codes + 1
each_row:
        ldy width
        dey
each_cell:
        lda (codes),y
        dec CPU_PORT
        sta (tiles),y
        inc CPU_PORT
        lda _screen_colour
        sta (colours),y
        dey
        bpl each_cell
        lda codes
        clc
        adc width
        sta codes
        bcc same_page
        inc codes + 1
same_page:
        jsr next_row
        bne each_row
        rts
.endproc

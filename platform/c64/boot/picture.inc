; The loading screen: the logo, and a bar with a glint that runs along it. It lies above any image, in
; the same bank of the VIC, and lasts until the program clears its variables.

PICTURE_FONT    = $F000
PICTURE         = $F800
PICTURE_LAYOUT  = (PICTURE & $3C00) / 64 | (PICTURE_FONT & $3800) / 1024
ROM_FONT        = $D800         ; the one with small letters
MAP_FONT        = $33
COLOUR_RAM      = $D800
SCREEN_ON       = $1B
FORTY_COLUMNS   = $08
CIA_TIMER_A_ON  = $81

COLUMNS         = 40
LOGO_PLACE      = 7 * COLUMNS + 4
BAR_PLACE       = 14 * COLUMNS + 4
BAR_WIDTH       = 32
LETTER_WIDTH    = 4
LETTER_HEIGHT   = 5

WHITE           = 1
YELLOW          = 7
DARK_GREY       = 11

BLANK           = $20
LOWER_HALF      = $62

        .zeropage
glint:          .res 1
filled:         .res 2          ; the bar's cells, in 256ths
last_page:      .res 1

; For the interrupt. The bar grows by `step` 256ths of a cell for each page that LOAD_END moves.
; Clobbers: A, X
.macro move_bar step
        .local paint, unfilled
        lda CIA1_ICR
        lda LOAD_END + 1
        cmp last_page
        beq paint
        sta last_page
        lda filled
        clc
        adc #<(step)
        sta filled
        bcc paint
        inc filled + 1
paint:  ldx glint
        lda #DARK_GREY
        cpx filled + 1
        bcs unfilled
        lda #YELLOW
unfilled:
        sta COLOUR_RAM + BAR_PLACE,x
        inx
        txa
        and #BAR_WIDTH - 1
        sta glint
        tax
        lda #WHITE
        sta COLOUR_RAM + BAR_PLACE,x
.endmacro

        .segment "BASIC"

; In: interrupts are masked. Out: the timer's is ready to come. Clobbers: A, X, Y
.proc show_picture
        lda #MAP_FONT
        sta CPU_PORT
        ldx #8
        ldy #0
        sty glint
        sty filled + 1
font:   lda ROM_FONT,y
copy:   sta PICTURE_FONT,y
        iny
        bne font
        inc font + 2
        inc copy + 2
        dex
        bne font
        lda #MAP_KERNAL         ; BASIC, or a cartridge, would hide what is loaded
        sta CPU_PORT

        ldx #4
clear:  lda #BLANK
cell:   sta PICTURE,y
        lda #YELLOW
colour: sta COLOUR_RAM,y
        iny
        bne clear
        inc cell + 2
        inc colour + 2
        dex
        bne clear

        stx VIC_SPR_ENA
        stx VIC_BORDERCOLOR     ; black
        stx VIC_BG_COLOR0
        lda #PICTURE_LAYOUT
        sta VIC_VIDEO_ADR
        lda #SCREEN_ON
        sta VIC_CTRL1
        lda #FORTY_COLUMNS
        sta VIC_CTRL2
        lda #CIA_TIMER_A_ON
        sta CIA1_ICR

        ldx #BAR_WIDTH - 1
column: txa
        lsr a
        lsr a
        tay
        txa
        and #LETTER_WIDTH - 1
        ora word,y
        tay
        .repeat ::LETTER_HEIGHT, row
        lda letters + row * ROW_SIZE,y
        sta PICTURE + LOGO_PLACE + row * COLUMNS,x
        .endrepeat
        lda #LOWER_HALF
        sta PICTURE + BAR_PLACE,x
        lda #DARK_GREY
        sta COLOUR_RAM + BAR_PLACE,x
        dex
        bpl column
.endproc

; Clobbers: A
.proc choose_bank
        lda #BUS_AT_REST
        sta CIA2_PRA
        rts
.endproc

; The title's letters, at four pixels to a dot. Two rows of dots make one of the font's quarter blocks.
.define QUARTER_BLOCKS $20, $7E, $7C, $E2, $7B, $61, $FF, $EC, $6C, $7F, $E1, $FB, $62, $FC, $FE, $A0

.macro dots upper, lower
        .local quarters
        .repeat .strlen(upper) / 2, cell
        quarters .set 0
        .repeat 2, half
        quarters .set quarters | (.strat(upper, 2 * cell + half) = '#') << half
        quarters .set quarters | (.strat(lower, 2 * cell + half) = '#') << (half + 2)
        .endrepeat
        .byte .mid(2 * quarters, 1, {QUARTER_BLOCKS})
        .endrepeat
.endmacro

        .linecont +
letters:
        dots " #####   #####  ######  ######  ######  ", \
             "####### ####### ####### ######  ####### "
ROW_SIZE        = * - letters
        dots "##   ## ##   ## ##   ##   ##    ##   ## ", \
             "##      ##   ## ##   ##   ##    ##   ## "
        dots "##      ##   ## #######   ##    ##   ## ", \
             "##      ##   ## ######    ##    ##   ## "
        dots "##   ## ##   ## ##  ##    ##    ##   ## ", \
             "####### ####### ##   ## ######  ####### "
        dots " #####   #####  ##   ## ######  ######  ", \
             "                                        "
word:   .byte 0, 4, 8, 8, 12, 16, 4, 8  ; where each letter of the name starts in a row

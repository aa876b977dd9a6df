; The program's entry, and platform_start and platform_exit.
; The unpacker or the cartridge has put every byte of the image in place and jumps to program_entry.

        .include "c64.inc"
        .include "hardware.inc"

        .export program_entry, _platform_start, _platform_exit
        .export __STARTUP__ : absolute = 1
        .import _main, _video_start, _sid_start, _sid_silence
        .import clock_start, drive_start, frame_interrupt, interrupts_on, interrupts_off
        .import in_cartridge, __CONSTRUCTOR_TABLE__, __CONSTRUCTOR_COUNT__
        .import __HIGH_START__, __STACK_START__, __STACK_SIZE__
        .import __ZEROPAGE_RUN__, __ZEROPAGE_SIZE__, __EXTZP_RUN__, __EXTZP_SIZE__
        .importzp sp, ptr1

NMI_VECTOR      = $FFFA
RESET_VECTOR    = $FFFC
IRQ_VECTOR      = $FFFE
SHIFT_LOCK      = $0291         ; bit 7 stops Shift+Commodore from changing the character set
VIC_REGISTERS   = $2F
SCREEN_BLANK    = $0B

        .code

run:    jsr _main

; void platform_exit(void);
_platform_exit:
        sei
        jsr interrupts_off
        jsr _sid_silence
        lda #MAP_ROMS
        sta CPU_PORT
        jmp (RESET_VECTOR)

ignore_restore:
        rti

; This runs once, so it lies where the modes will be.
        .segment "ONCE"

; Gives every variable its zero, since RAM may hold anything at power-on.
; In: A is nonzero when the cartridge started the program; interrupts are masked.
.proc program_entry
        sta in_cartridge
        ldx #$FF
        txs
        cld
        lda #MAP_IO
        sta CPU_PORT
        lda #<ignore_restore
        sta NMI_VECTOR
        lda #>ignore_restore
        sta NMI_VECTOR + 1
        lda #<frame_interrupt
        sta IRQ_VECTOR
        lda #>frame_interrupt
        sta IRQ_VECTOR + 1

        lda #>__HIGH_START__
        sta ptr1 + 1
        lda #0
        sta ptr1
        tay
high_page:
        sta (ptr1),y
        iny
        bne high_page
        inc ptr1 + 1
        ldx ptr1 + 1
        inx
        bne high_page
below_vectors:
        sta (ptr1),y
        iny
        cpy #<NMI_VECTOR
        bne below_vectors

        ldx #<__ZEROPAGE_SIZE__
zero_page:
        sta <(__ZEROPAGE_RUN__ - 1),x
        dex
        bne zero_page
        ldx #<__EXTZP_SIZE__
drivers_zero_page:
        sta <(__EXTZP_RUN__ - 1),x
        dex
        bne drivers_zero_page

        lda #<(__STACK_START__ + __STACK_SIZE__)
        sta sp
        lda #>(__STACK_START__ + __STACK_SIZE__)
        sta sp + 1

constructors:                   ; the routines that are marked .constructor
        ldx #<(2 * __CONSTRUCTOR_COUNT__)
        bne construct
        jmp run
construct:
        dex
        dex
        stx constructors + 1
        lda __CONSTRUCTOR_TABLE__,x
        sta call + 1
        lda __CONSTRUCTOR_TABLE__ + 1,x
        sta call + 2
call:   jsr $0000
        jmp constructors
.endproc

; void platform_start(void);
.proc _platform_start
        lda #$7F                ; no interrupt from either CIA
        sta CIA1_ICR
        sta CIA2_ICR
        lda CIA1_ICR
        lda CIA2_ICR
        lda #$FF                ; the keyboard's rows are outputs and its columns inputs
        sta CIA1_DDRA
        sta SHIFT_LOCK
        lda #0
        sta CIA1_DDRB
        sta KEY_COUNT

        ldx #VIC_REGISTERS - 1
clear_vic:
        sta VIC,x
        dex
        bpl clear_vic
        lda #SCREEN_BLANK
        sta VIC_CTRL1
        lda #$08                ; 40 columns
        sta VIC_CTRL2
        lda #FRAME_LINE
        sta VIC_HLINE
        lda #VIC_LAYOUT
        sta VIC_VIDEO_ADR
        lda CIA2_PRA            ; bank 3; the other bits are the serial bus
        and #%11111100
        sta CIA2_PRA

        jsr drive_start
        jsr clock_start
        jsr _video_start
        jsr _sid_start
        jsr interrupts_on
        cli
        rts
.endproc

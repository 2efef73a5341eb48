package koban.player.sound;

/** The game's sounds, each made from a few plucked notes and bursts of noise. */
public enum Sound {
    STEP,
    BUMP,
    WARMER,
    BONUS,
    COINS,
    TRAP,
    DIG,
    KEY,
    GATE,
    PORTAL,
    WARNING,
    CHEST,
    CARD,
    DICE,
    NOTHING,
    PIECE,
    STRIKE,
    BLOW,
    JUTSU,
    GONG,
    VICTORY,
    DEFEAT;

    /** The tunes keep to one five-note scale, counted in semitones from the A above middle C. */
    float[] samples() {
        Synth synth = new Synth();
        return (switch (this) {
                    case STEP -> synth.knock(0, 50, 0.2);
                    case BUMP -> synth.slide(-22, -30, 110, 0.35);
                    case WARMER -> synth.tune(70, 260, 0, 7);
                    case BONUS -> synth.tune(60, 300, 3, 7, 10, 15);
                    case COINS -> synth.tune(55, 220, 22, 27);
                    case TRAP -> synth.knock(0, 140, 0.6).slide(-5, -26, 320, 0.35);
                    case DIG -> synth.knock(0, 90, 0.5).knock(150, 90, 0.45).knock(300, 130, 0.35);
                    case KEY -> synth.tune(45, 380, 24, 19, 27, 31);
                    case GATE -> synth.slide(-19, -12, 260, 0.2).knock(240, 90, 0.45);
                    case PORTAL -> synth.slide(-5, 26, 420, 0.22).tune(110, 420, 12, 19, 24);
                    case WARNING -> synth.tune(120, 130, -2, -2);
                    case CHEST -> synth.knock(0, 70, 0.4).tune(80, 320, -9, -2);
                    case CARD -> synth.knock(0, 40, 0.25).tune(70, 320, 7, 12, 19);
                    case DICE ->
                        synth.knock(0, 40, 0.5)
                                .knock(130, 40, 0.45)
                                .knock(290, 40, 0.4)
                                .knock(480, 40, 0.3);
                    case NOTHING -> synth.tune(140, 280, -5, -9);
                    case PIECE -> synth.tune(90, 500, 0, 3, 7, 12, 15);
                    case STRIKE -> synth.knock(0, 110, 0.6).slide(12, 0, 90, 0.2);
                    case BLOW -> synth.knock(0, 160, 0.6).slide(-17, -34, 200, 0.4);
                    case JUTSU -> synth.slide(0, 24, 260, 0.25).knock(200, 150, 0.4);
                    case GONG -> synth.tune(0, 900, -24, -17, -11);
                    case VICTORY -> synth.tune(105, 700, 3, 7, 10, 15, 10, 15, 19, 22, 27);
                    case DEFEAT -> synth.tune(230, 650, 0, -2, -5, -12);
                })
                .samples();
    }
}

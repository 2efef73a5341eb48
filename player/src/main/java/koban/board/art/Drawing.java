package koban.board.art;

/** What a sprite shows, in a box of 100 by 100. Equal drawings share their cached pixels, so most are records. */
interface Drawing {
    void draw(InkPen pen);

    /** How far it may reach past the box. */
    default int bleed() {
        return 0;
    }
}

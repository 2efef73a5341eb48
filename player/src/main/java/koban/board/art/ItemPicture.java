package koban.board.art;

import koban.content.Item;

/** An item: its own picture, in a setting that tells its kind. */
record ItemPicture(Item item) implements Drawing {
    @Override
    public void draw(InkPen pen) {
        if (item.kind() != Item.Kind.COMPONENT) {
            Picture.of("cards", item.kind()).draw(pen);
        }
        double scale = switch (item.kind()) {
            case COMPONENT -> 1;
            case RARE_COMPONENT -> 0.8;
            case SCROLL -> 0.5;
            case ARTIFACT -> 0.76;
        };
        pen.weighted(0.8).at(50, 50, scale, picture());
        if (item.kind() == Item.Kind.RARE_COMPONENT) {
            new Picture("cards/sparkle").draw(pen);
        }
    }

    /** An item that has no file of its own shows what it does. */
    private Drawing picture() {
        String own = "items/" + item.id();
        return Picture.fileOf(own) != null ? new Picture(own) : Picture.of("effects", item.effect());
    }
}

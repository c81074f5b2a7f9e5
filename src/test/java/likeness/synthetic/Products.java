package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Goods in shops' catalogues, where a variant in colour, size or code is another product. */
final class Products implements Domain {
    private static final Column CODE = Column.of("code", ColumnType.PRODUCT_CODE, Products::code);

    private final Region region;
    private final Dice dice;
    private final List<String> aisles;
    private final int brands;
    private final double codesInTitles;
    private final double padding;
    private final List<Column> details = new ArrayList<>();

    Products(Region region) {
        this.region = region;
        dice = region.dice();
        aisles = dice.shuffled(region.words().list("aisle")).subList(0, dice.between(1, 3));
        brands = (int) dice.level(6, 30, 200, 1500);
        codesInTitles = dice.level(0, 0.3, 0.7, 0.95, 1);
        padding = dice.level(0, 0.3, 0.6, 0.9);
        details.addAll(dice.some(
                0.45,
                List.of(
                        Column.plain("brand", ColumnType.ORGANISATION),
                        CODE,
                        Column.of("description", ColumnType.TEXT, this::describe))));
        details.addAll(dice.some(0.8, List.of(Formats.amount("price", "money", dice.level(0.02, 0.1, 0.25, 0.5)))));
        details.addAll(dice.some(
                0.15,
                List.of(
                        Column.of(
                                "sector",
                                ColumnType.CATEGORY,
                                (facts, pen) -> facts.get(pen.tends("broad categories", 0.5) ? "aisle" : "noun")),
                        Column.plain("barcode", ColumnType.IDENTIFIER),
                        Column.plain("colour", ColumnType.CATEGORY),
                        Formats.amount("weight", "weight", 0.15),
                        Column.plain("size", ColumnType.CATEGORY))));
    }

    @Override
    public String kind() {
        return "product";
    }

    @Override
    public Facts create() {
        String aisle = dice.pick(aisles);
        String brand = region.ranked("{brand}", brands);
        // A brand keeps to one shape of code, and often to a few prefixes.
        String shape =
                region.coined("{code}", brand.hashCode()).replace('9', '#').replace('A', '^');
        String prefix = region.coined("{code.prefix}", brand.hashCode() + dice.below(3));
        return Facts.NONE
                .with("aisle", aisle)
                .with("brand", brand)
                .with("line", dice.chance(0.7) ? region.coined("{line}", brand.hashCode() + dice.below(8)) : "")
                .with("noun", region.text("{~noun." + aisle + "}"))
                .with("quality", region.text("{~quality." + aisle + "}"))
                .with("size", dice.chance(0.7) ? region.text("{size." + aisle + "}") : "")
                .with("colour", dice.chance(0.6) ? region.text("{~colour}") : "")
                .with("code", prefix + region.text(shape))
                .with("price", dice.scale(4, 1500))
                .with("weight", dice.scale(0.1, 40))
                .with("barcode", region.text("%###########"))
                .with("features", region.text("{feature}, {feature}, {feature}"));
    }

    @Override
    public Facts lookAlike(Facts other) {
        String code = other.get("code");
        Facts sibling = other.with("barcode", region.text("%###########"))
                .with(
                        "code",
                        dice.chance(0.5) && code.length() < 11
                                ? code + region.text("^")
                                : code.substring(0, code.length() - 1) + region.text("#"));
        Facts dearer = sibling.with("price", Double.parseDouble(other.get("price")) * dice.scale(0.7, 1.4));
        return switch (dice.below(6)) {
            case 0 -> other.get("colour").isEmpty() ? dearer : sibling.with("colour", region.text("{colour}"));
            case 1, 2 ->
                other.get("size").isEmpty()
                        ? dearer
                        : dearer.with("size", region.text("{size." + other.get("aisle") + "}"));
            case 3 ->
                create().with(other.only("aisle", "brand", "line", "size"))
                        .with(
                                "noun",
                                region.text("{accessory} for ")
                                        + Text.words(other.get("noun")).get(0));
            case 4 -> create().with(other.only("aisle", "noun", "quality", "size", "colour"));
            default -> dearer;
        };
    }

    @Override
    public String identity(Facts facts) {
        boolean coded = codesInTitles > (details.contains(CODE) ? 0.2 : 0.9);
        return facts.fill(coded ? "<brand> <code>" : "<brand> <line> <noun> <size> <colour>");
    }

    @Override
    public Facts sighting(Facts product, double change) {
        Facts seen = product.with("listed code", dice.chance(codesInTitles) ? product.get("code") : "")
                .with("pitch", dice.chance(padding) ? region.text("{pitch}") : "");
        if (dice.chance(change * 1.5)) {
            seen = seen.change("noun", noun -> Text.vary(noun, "synonyms", dice))
                    .change("colour", colour -> Text.vary(colour, "synonyms", dice));
        }
        // A title that gives the code can spare any other word.
        return dice.chance(change * 1.5)
                ? seen.without(
                        seen.get("listed code").isEmpty()
                                ? "quality"
                                : dice.oneOf("quality", "line", "colour", "size", "brand"))
                : seen;
    }

    @Override
    public List<Column> layout() {
        Column title = Column.of(
                        "product",
                        ColumnType.TITLE,
                        (facts, pen) -> facts.with(
                                        "code", facts.get("listed code").isEmpty() ? "" : code(facts, pen))
                                .change(
                                        "size",
                                        size -> pen.tends("closed units", 0.5)
                                                ? Text.vary(size, "units", pen.dice())
                                                        .replace(" ", "")
                                                : size)
                                .change(
                                        "quality",
                                        quality -> pen.tends("clipped words", 0.15) ? clip(quality) : quality)
                                .change("noun", noun -> pen.tends("clipped words", 0.15) ? clip(noun) : noun)
                                .fill(pen.style("product")))
                .essential();
        return Stream.concat(Stream.of(title), details.stream()).toList();
    }

    /** Leaves out inner vowels, as a wholesaler's stock list does. */
    private static String clip(String text) {
        return text.replaceAll("\\B[aeiou]", "");
    }

    private static String code(Facts facts, Pen pen) {
        return pen.tends("bare codes", 0.3) ? Text.unpunctuated(facts.get("code")) : facts.get("code");
    }

    private String describe(Facts facts, Pen pen) {
        return facts.fill(region.text(pen.style("description")));
    }
}

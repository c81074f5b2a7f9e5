package likeness.compare.types;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import likeness.compare.PairComparer;
import likeness.store.FieldType;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TypedComparerTest {
    private static final String[] PIECES =
            ("Dr Jr II van and the of Ltd Co 株式会社 Flat Apt St North PO Box Part GB in doi "
                            + "org www http index mailto et al x J Ann Smith s 0 00 1 10 12 44 1971 20010304 2166679163 1.50 "
                            + "王 山田 ガ 김 ก 𠮷 é ß")
                    .split(" ");
    private static final String[] MARKS = {
        " ", " ", " ", "", ", ", "; ", "-", ".", "/", "@", " #", " +", " -", " & ", "%"
    };

    @Provide
    Arbitrary<FieldType> types() {
        return Arbitraries.of(Arrays.stream(FieldType.values())
                .filter(type -> type != FieldType.PLAIN && TypedComparer.isCompared(type))
                .toList());
    }

    /** Mostly made of the words and marks that the types look out for. */
    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> piece =
                Arbitraries.of(MARKS).flatMap(mark -> Arbitraries.of(PIECES).map(word -> mark + word));
        Arbitrary<String> phrase = piece.list().ofMinSize(1).ofMaxSize(5).map(pieces -> String.join("", pieces));
        return Arbitraries.oneOf(
                phrase,
                phrase,
                phrase,
                phrase.map(text -> text.repeat(300)),
                Arbitraries.strings().ofMinLength(1).ofMaxLength(20));
    }

    @Property(seed = "1", tries = 2000)
    void anyTwoTextsHaveTheSameFindingsInEitherOrder(
            @ForAll("types") FieldType type, @ForAll("texts") String a, @ForAll("texts") String b) {
        PairComparer forwards = Typed.pair(type, a, b);
        PairComparer backwards = Typed.pair(type, b, a);

        assertThat(forwards.findings()).isEqualTo(backwards.findings());
        if (forwards.findings() != 0) {
            assertThat(forwards.describe()).isNotEmpty().isEqualTo(backwards.describe());
        }
    }

    @Provide
    Arbitrary<String> values() {
        return Arbitraries.oneOf(
                inTurn("|Dr |Mrs. ", "Ann|J. R.|Jean-Luc", " Lee| van Dam| O'Neil", "| Jr.|, PhD"),
                inTurn("Lee|de la Cruz", ", Ann|, J.R.", "|; Ash, G.| and Ash, Gil"),
                inTurn("|Flat 2, ", "12 |7a ", "|North ", "Oak |Fifth ", "Street|Ave", "| #4|, Lima"),
                inTurn("|+1 |+44 |0", "216 667 9163|(20) 7946-0018", "| x12"),
                inTurn("|The ", "Holt & Sons|Acme International|山川", "| Limited|, L.L.C.| Co Ltd"),
                inTurn("Nova|Sleep", "| Part II| 128 GB| M47-s"),
                inTurn("|-", "0|12|75248|19710624", "|.0|.50"),
                inTurn("|https://www.|ann.lee@|doi:10.1000/", "example.org", "|/a"));
    }

    /** One of the choices of each part, one after another. */
    private static Arbitrary<String> inTurn(String... parts) {
        Arbitrary<String> text = Arbitraries.just("");
        for (String part : parts) {
            text = text.flatMap(start -> Arbitraries.of(part.split("\\|", -1)).map(choice -> start + choice));
        }
        return text;
    }

    @Property(seed = "1", tries = 2000)
    void standardisingTwiceChangesNothing(@ForAll("types") FieldType type, @ForAll("values") String written) {
        assertThat(Typed.pair(type, written, Typed.standard(type, written)).isEqual())
                .isTrue();
    }
}

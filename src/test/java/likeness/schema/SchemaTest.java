package likeness.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.FieldValueCursor;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.text.EnumNames;
import likeness.text.Notation;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
    private static final List<String> PEOPLE = List.of(
            "Mary|Oakden|1961-04-02|mary@example.org|(513) 555-0101|12 Mill Road|Leeds|LS1 4AP|F",
            "John|Smith|1988-11-23|js@example.org|(513) 555-0177|4 High Street|Otley|LS21 3AA|M",
            "Priya|Patel|1949-01-30|pp@example.com|(614) 555-0142|Flat 2, 9 Elm Close|Bristol|BS8 1TH|F",
            "Tobiah|Jones|1975-07-14|tj@example.net|(614) 555-0190|77 Park Avenue|London|N1 9GU|M",
            "Anna|Wilson|1999-09-19|aw@example.org|(216) 555-0113|3 Kiln Lane|York|YO1 7HH|F",
            "Peter|Quill|1956-12-25|pq@example.org|(216) 555-0168|150 Dock Road|Goole|DN14 5BB|M");

    /** The kind, and then the types in column order. */
    private static String understood(String header, List<String> rows) {
        Dataset dataset =
                Datasets.of(Stream.concat(Stream.of(header), rows.stream()).toArray(String[]::new));
        Schema schema = Schema.of(dataset);
        return EnumNames.of(schema.kind()) + ": "
                + dataset.fieldsInColumnOrder().stream()
                        .map(field -> EnumNames.of(schema.type(dataset.fieldIndex(field))))
                        .collect(Collectors.joining(" "));
    }

    private static String understood(String header, String... rows) {
        return understood(header, List.of(rows));
    }

    private static List<String> rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).toList();
    }

    private static String person(int number) {
        return List.of("Mary", "John", "Anna", "Peter", "Susan", "David", "Laura")
                        .get(number % 7) + " "
                + List.of("Oakden", "Smith", "Quill", "Jones", "Marsh", "Patel", "Tate", "Voss", "Lind")
                        .get(number % 9);
    }

    private static UUID uuid(int number) {
        Random random = new Random(number * 7919L);
        return new UUID(random.nextLong(), random.nextLong());
    }

    @ParameterizedTest
    @CsvSource({
        "V1|V2|V3|V4|V5|V6|V7|V8|V9",
        "custFirstName|LNAME|dob|address|contact number|addr1|state|homezip|gender",
        "Vorname|Name|Geburtsdatum|E-Mail|Telefonnummer|Straße|Wohnort|PLZ|Geschlecht",
        "Prénom|Nom|Date de naissance|Courriel|Tél|Adresse|Ville|Code postal|Sexe",
        "Nombre|Apellidos|Fecha de nacimiento|Correo|Teléfono|Dirección|Ciudad|CP|Sexo",
        "Nome|Cognome|Data di nascita|Email|Cellulare|Indirizzo|Città|CAP|Sesso",
        "Voornaam|Achternaam|Geboortedatum|E-mailadres|Telefoon|Adres|Woonplaats|Postcode|Geslacht",
        "Nome|Sobrenome|Data de nascimento|Email|Telefone|Endereço|Cidade|CEP|Sexo",
        "Имя|Фамилия|Дата рождения|Почта|Телефон|Адрес|Город|Индекс|Пол",
        "名|姓|生年月日|メールアドレス|電話番号|住所|市区町村|郵便番号|性別"
    })
    void peopleAreUnderstoodUnderAnyHeader(String header) {
        assertThat(understood(header, PEOPLE))
                .isEqualTo("person: given-name family-name birth-date email phone address place postcode sex");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', textBlock = """
        person: full-name / Mary Oakden / Smith, John / Dr A. Quill
        person: full-name / 王小明 / 李华 / 张伟
        household: full-name / The Oakden Family / Mr and Mrs Smith / Anna & Peter Quill
        organisation: organisation / Oakden Ltd / Quill & Sons / Voss GmbH
        organisation: organisation / Luigi's Pizzeria / The Anchor / Golden Lotus Restaurant
        product: title / Novex X36 128GB black / Kettle 1.7l steel / Aero M68 phone
        place: place / Leeds / Otley / Hamburg
        """)
    void aColumnCalledNameIsWhatItsValuesAre(String expected, String first, String second, String third) {
        assertThat(understood("name", first, second, third)).isEqualTo(expected);
    }

    @Test
    void aPersonsTitleAndStateMayBeCategories() {
        assertThat(understood(
                        "name|title|state",
                        rows(40, row -> person(row) + (row % 2 == 0 ? "|Mr|active" : "|Ms|closed"))))
                .isEqualTo("person: full-name category category");
    }

    @Test
    void aFirmsContactIsNotItsName() {
        assertThat(understood(
                        "company|contact|phone", "Oakden Ltd|Mary Smith|0113 496 0101", "Voss|John Tate|0113 496 0155"))
                .isEqualTo("organisation: organisation plain phone");
    }

    @Test
    void aContactIsTheEntityWhereNothingElseIsNamed() {
        assertThat(understood("contact|email", "Mary Smith|m@example.org", "John Tate|j@example.org"))
                .isEqualTo("person: full-name email");
    }

    @Test
    void aLogIsAboutItsCustomersAndTheRestIsTheRows() {
        List<String> log = rows(
                60,
                row -> String.join(
                        "|",
                        person(row / 2),
                        "c" + row / 2 + "@example.org",
                        "" + uuid(row / 2),
                        "" + uuid(100 + row),
                        "" + (500 + row),
                        "2024-03-11 09:%02d:00".formatted(row),
                        row % 2 == 0 ? "Anna" : "Peter",
                        "call back " + row));
        assertThat(understood("customer|email|customer_key|col4|col5|col6|agent|notes", log))
                .isEqualTo("person: full-name email identifier noise noise timestamp category noise");
    }

    @Test
    void aKeyIsSeenToRepeatBeyondTheSample() {
        assertThat(understood(
                        "name|key",
                        rows(20_000, row -> person(row) + " " + row + "|" + uuid(row < 400 ? row / 2 : row))))
                .endsWith("identifier");
    }

    @Test
    void yearsAreOfBirthWhereTheySpreadAsAgesDo() {
        assertThat(understood(
                        "a|b|c|d",
                        rows(
                                60,
                                row -> person(row) + "|" + (1940 + row * 7 % 55) + "|" + (2019 + row % 4) + "|"
                                        + row % 5)))
                .isEqualTo("person: full-name birth-date date category");
    }

    @Test
    void worksAreAboutAPersonOnlyWhereOneStandsOut() {
        IntFunction<String> work = row -> "On the theory of graph " + row + "|" + person(row) + ", " + person(row + 3);
        assertThat(understood("title|authors", rows(30, work))).isEqualTo("publication: title name-list");
        assertThat(understood("title|authors|author", rows(30, row -> work.apply(row) + "|" + person(row))))
                .isEqualTo("person: title name-list full-name");
        assertThat(understood("title|author", rows(30, row -> "The fall of house " + row + "|" + person(row))))
                .isEqualTo("publication: title name-list");
    }

    @Test
    void jottingsUnderAnUnhelpfulHeaderAreNoiseAndLeaveTheKindAlone() {
        IntFunction<String> jotting = row -> "ask about the " + "ab".repeat(1 + row) + " soon";
        assertThat(understood(
                        "name|phone|extra",
                        rows(
                                40,
                                row -> "Zyx" + "o".repeat(row) + "|(513) 555-01" + (10 + row) + "|"
                                        + jotting.apply(row))))
                .isEqualTo("organisation: organisation phone noise");
    }

    @Test
    void aContactWhoseNameIsKeptInPartsIsTheEntity() {
        assertThat(understood(
                        "contact_first_name|contact_last_name|company|email",
                        rows(
                                40,
                                row -> person(row).replace(' ', '|') + "|Mill " + row % 5 + " Ltd|c" + row
                                        + "@example.org")))
                .isEqualTo("person: given-name family-name organisation email");
        assertThat(understood("first|contact_last_name", "Mary|Oakden", "John|Zamona", "Anna|Quill"))
                .isEqualTo("person: given-name family-name");
    }

    @Test
    void whereTheRowIsTheEntityItsNumberOrTimeCounts() {
        assertThat(understood(
                        "invoice no|supplier",
                        rows(60, row -> "INV-" + (100 + row % 55) + "|Mill " + row % 5 + " Ltd")))
                .isEqualTo("other: identifier organisation");
        assertThat(understood(
                        "sensor|time", rows(60, row -> "S" + row % 3 + "|2024-03-11 09:%02d:00".formatted(row / 3))))
                .isEqualTo("other: category date");
    }

    @Test
    void whoeverRunsSeveralThingsIsNotWhatTheListIsOf() {
        List<String> runners = List.of("Mary Smith", "John Wilson", "Anna Jones");

        assertThat(understood(
                        "Stall|Run by",
                        rows(9, row -> "Stand " + (char) ('A' + row) + row + "|" + runners.get(row % 3))))
                .doesNotContain("person", "full-name");
    }

    @Test
    void aSessionThatIsNamedInWordsIsNoNoise() {
        assertThat(understood(
                        "session|host",
                        "Pottery Level 1|Mary Smith",
                        "Pottery Level 2|Mary Smith",
                        "Knots and Ropes|John Wilson",
                        "Map Reading|Anna Jones"))
                .doesNotContain("noise");
    }

    @Test
    void aFewContactsWithAnEmailEachAreTheEntities() {
        List<String> names = List.of("Mary Smith", "John Wilson", "Anna Jones");

        assertThat(understood(
                        "contact name|email|bought",
                        rows(
                                30,
                                row -> names.get(row % 3) + "|p" + row % 3 + "@example.org|"
                                        + (row % 2 == 0 ? "Large " : "Small ")
                                        + List.of("Mug", "Lamp", "Towel", "Kettle", "Candle")
                                                .get(row % 5))))
                .startsWith("person: full-name email");
    }

    @Test
    void aSizeIsPartOfAThingAndItsPriceIsNot() {
        assertThat(understood(
                        "wine|bottle|price",
                        "Pale Ridge|750 ml|12.50",
                        "Old Vine|375 ml|8.00",
                        "Red Kite|1500 ml|30.00"))
                .isEqualTo("product: title number amount");
    }

    @Test
    void aDescriptionOfSizesNamesAProduct() {
        assertThat(understood("description", rows(30, row -> "Brass hinge with pin " + (10 + row) + " mm")))
                .isEqualTo("product: title");
    }

    @Test
    void addressesAloneArePlaces() {
        assertThat(understood("a|b|c", "12 Mill Road|-1.54912|53.80071", "4 High Street|-0.12755|51.50722"))
                .isEqualTo("place: address longitude latitude");
    }

    @Test
    void whatTheUserChoseStandsAndSurvivesASelection() {
        ProfileFile read = Datasets.file("firms", List.of("name|code", "Mary Smith|1", "John Tate|1", "Anna Voss|1"));
        ColumnUse plain = new ColumnUse(Role.FACT, "code", Notation.PLAIN, false, Optional.of(FieldType.PLAIN));
        ProfileFile chosen =
                new ProfileFile(read.table(), List.of(read.uses().get(0), plain), Optional.of(EntityKind.ORGANISATION));

        assertThat(Schema.of(Datasets.of(chosen.select(new int[] {0, 2})).withOnlyFields(Set.of("name", "code"))))
                .isEqualTo(new Schema(EntityKind.ORGANISATION, List.of(FieldType.PLAIN, FieldType.ORGANISATION)));
    }

    @Test
    void aFullNameIsJoinedFromItsPartsWhereItIsMissing() {
        Dataset dataset = Datasets.of(
                "id|suffix|last|middle|first|full name", "1|Jr|Smith||John|", "2||Tate|B|Anna|Anna Tate", "3||||Mary|");
        JoinedName name = new JoinedName(Schema.of(dataset));
        FieldValueCursor values = new FieldValueCursor(dataset);
        List<String> joined = new ArrayList<>();
        for (int row = 0; row < dataset.size(); row++) {
            name.clear();
            for (values.moveTo(dataset.inFileOrder(row)); values.next(); ) {
                name.offer(values);
            }
            joined.add(name.isNeeded() ? name.text() : "-");
        }
        assertThat(joined).containsExactly("John Smith Jr", "-", "-");
        assertThat(name.field()).isEqualTo(dataset.fieldIndex("full name"));
    }

    @Property(tries = 200, seed = "1")
    void anyTextGetsTheSameSchemaInAnyOrder(
            @ForAll @StringLength(max = 12) String name,
            @ForAll @Size(min = 1, max = 8) List<@StringLength(max = 20) String> values) {
        String header = "x" + name.replace("|", "");
        List<String> rows = values.stream().map(value -> value.replace("|", "")).collect(Collectors.toList());
        String forwards = understood(header, rows);
        Collections.reverse(rows);
        assertThat(understood(header, rows)).isEqualTo(forwards);
    }
}

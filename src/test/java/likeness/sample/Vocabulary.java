package likeness.sample;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import likeness.text.Folding;

/** The words that synthetic people are made of, commonest first. Firms, schools and small towns are invented. */
final class Vocabulary {
    static final List<String> WOMEN = list("""
            Anna, Maria, Sarah, Emma, Laura, Julia, Elizabeth, Sophie, Katherine, Hannah, Claire, Fatima, Jennifer, Chloé,
            Margaret, Priya, Rebecca, Olivia, Elena, Mei, Aisha, Patricia, Ingrid, Lucía, Nadia, Yuki, Victoria, Zoë, Amara,
            Charlotte, Irene, Noor, Marta, Freya, Samantha, Leila, Greta, Rosa, Abigail, Keiko, Dorothy, Inès, Maeve, Tamar""");
    static final List<String> MEN = list("""
            David, Thomas, Michael, Daniel, James, Robert, Alexander, Paul, William, Lucas, Mohammed, Nicholas, Peter, José,
            Christopher, Benjamin, Wei, Matthew, Omar, Samuel, Andrew, Arjun, Joseph, Hugo, Richard, Kenji, Anthony, Jürgen,
            Edward, Mateo, Kwame, Felix, Ivan, Timothy, Lars, Rafael, Tariq, Gregory, Emil, Owen, Stefan, Idris, Noah, Björn""");
    static final Map<String, String> SHORT_NAMES = list("""
            Elizabeth Liz, Katherine Kate, Jennifer Jenny, Margaret Maggie, Rebecca Becky, Patricia Pat, Victoria Vicky,
            Charlotte Lottie, Samantha Sam, Abigail Abby, David Dave, Thomas Tom, Michael Mike, Daniel Dan, James Jim,
            Robert Bob, Alexander Alex, William Will, Nicholas Nick, Peter Pete, Christopher Chris, Benjamin Ben,
            Matthew Matt, Samuel Sam, Andrew Andy, Joseph Joe, Richard Rick, Anthony Tony, Edward Ed, Timothy Tim""").stream()
            .map(pair -> pair.split(" "))
            .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));
    static final List<String> SURNAMES = list("""
            Martin, Smith, García, Müller, Brown, Nguyen, Chen, Taylor, Khan, Rossi, Wilson, Patel, Dubois, Silva, Kim, Evans,
            Novak, Schmidt, Walker, López, Okafor, Jensen, Moreau, Kowalski, O'Brien, Tanaka, Haddad, Clarke, Fischer, Costa,
            Lindqvist, Murphy, Singh, Petrov, Bennett, Lefèvre, Yilmaz, Mensah, de Vries, Romano, Hughes, Andersen, Sato,
            Fernández, Weber, Campbell, Horvath, Rahman, Girard, Sullivan, Popescu, Bianchi, Foster, Adeyemi, Nowak, Reyes,
            MacLeod, Schröder, Ivanov, Laurent, Hoffman, Castillo, Virtanen, Osei, Brennan, Marchetti, Sharma, Dahl, Mercier""");
    static final List<String> NAME_STARTS = list("""
            Ash, Black, Brad, Brook, Cald, Carl, Chad, Cran, Dal, Dun, East, Elder, Fair, Fen, Gar, Glen, Gold, Green, Had,
            Hal, Hart, Haw, Hazel, Hol, Kings, Kirk, Lang, Lind, Lock, Mar, Mill, Nor, Oak, Pem, Pen, Rad, Red, Ros, Rut,
            Sal, Shel, Stan, Stock, Thorn, Under, Wake, Wal, West, Whit, Win""");
    static final List<String> NAME_ENDS = list("""
            ton, ley, ford, wood, field, well, by, ham, worth, man, more, croft, berg, stone, wick, ridge, dale, bury, shaw,
            land, burn, er, ing, combe, hurst, gate, mont, low, holm, win""");
    static final List<String> FIRMS = list("""
            Norvane Systems, Bluefern Health, Altamir Bank, Quillon Press, Tessaly Foods, Orbiq Telecom, Marlowe & Finch,
            Kestrane Air, Veridell Energy, Lumora Games, Hallowick Rail, Pinemark Studio, Corvessa Motors, Juniper Quay Labs,
            Ostrava Lane Films, Brightmoor Council, Saltmarsh Brewing, Ferrowind, Nimbrel Software, Ardent Loom,
            Calloway Freight, Greywater Marine, Solenne Hotels, Tidewell Insurance, Mosswick Garden Supply, Paperkite""");
    static final List<String> CITIES = list("""
            Paris, London, Berlin, Lyon, Madrid, Amsterdam, Dublin, Milan, Manchester, Lisbon, Brussels, Hamburg, Toulouse,
            Barcelona, Vienna, Copenhagen, Edinburgh, Zürich, Kraków, Nantes, Porto, Leeds, Ghent, Turin""");
    static final List<String> COUNTRY_OF_CITY = list("""
            France, United Kingdom, Germany, France, Spain, Netherlands, Ireland, Italy, United Kingdom, Portugal, Belgium,
            Germany, France, Spain, Austria, Denmark, United Kingdom, Switzerland, Poland, France, Portugal, United Kingdom,
            Belgium, Italy""");
    static final List<String> SCHOOLS = list("""
            Northgate University, Institut Valmont, Riverside Polytechnic, Hochschule Lindenau, St Aldric's College,
            Escuela Monteclaro, Harbour School of Art, Westmere University, École des Trois Ponts, Collegio San Telmo,
            Eastfield Business School, Lakeshore Institute""");
    static final List<String> JOBS = list("""
            Software engineer, Project manager, Teacher, Designer, Accountant, Nurse, Sales manager, Data analyst, Student,
            Journalist, Architect, Consultant, Researcher, Chef, Photographer, Lawyer, Translator, Pharmacist""");
    static final List<String> SKILLS = list("""
            Spreadsheets, Public speaking, Python, Project planning, SQL, Java, Writing, Negotiation, Photography, Budgeting,
            JavaScript, Statistics, Teaching, Marketing, Linux, Typography, First aid, Recruiting, Video editing, Logistics,
            Machine learning, Auditing, Rust, Illustration, Cartography, Contract law, Fundraising, Welding, Haskell, Catering""");
    static final List<String> LANGUAGES =
            list("English, French, Spanish, German, Italian, Portuguese, Arabic, Dutch, Polish");
    static final List<String> INTERESTS = list("""
            Travel, Football, Cooking, Cinema, Photography, Coffee, Running, Jazz, Cats, Hiking, Beer, Dogs, Cycling, Yoga,
            Science fiction, Board games, Gardening, Tennis, Baking, Horses, Chess, Wine, Swimming, Theatre, Rugby, Comics,
            Climbing, Techno, Poetry, Sailing, Astronomy, Knitting, Opera, Skiing, Street art, Vinyl, Birdwatching, Karaoke,
            Pottery, Surfing, Tango, Linux, Origami, Archery, Beekeeping, Kayaking, Calligraphy, Fencing, Bonsai, Ukulele,
            Geocaching, Woodwork, Steam trains, Caving, Mushrooms, Curling, Typography, Juggling, Fossils, Kites""");
    static final List<String> CAMERAS = list("Phone, Optara X2, Lumetta 50, Optara M7, Halcyon R, Kinoptic 35");
    static final List<String> MAIL_HOSTS = list("example.com, example.org, example.net, post.example, inbox.example");
    static final List<String> TOWNS = list("""
            Port Ellery, Marlow Falls, Ashcombe, New Harlan, Kingsmere, Redwater Springs, Dunmarrow, Lake Corwin, Easthollow,
            Saint Orla, Pemberly, Wexbridge, Fort Ansel, Glenhaven, Oakhurst Mills, Thornbay, Calder Point, Millbrace""");
    static final List<String> STREETS = list("""
            Main, Church, Station, Park, Mill, High, Maple, Oak, Cedar, Lake, Hill, Bridge, Orchard, Meadow, River, Elm,
            Harbor, School, Market, Chestnut, Willow, Quarry, Spring, Foundry, Juniper, Canal, Linden, Beacon, Heron, Tannery""");

    private Vocabulary() {}

    /** The name as it would stand in an address: lower case and plain letters. */
    static String plain(String name) {
        return Folding.fold(name).replaceAll("[^a-z]", "");
    }

    static List<String> list(String words) {
        return List.of(words.split(",\\s+"));
    }
}

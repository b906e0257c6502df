/** Words that English mostly writes in lower case. Made by `askwright-training casing`: do not edit. */
export const LOWER_CASE_WORDS: string = `
abacus abandon abandoned abandoning abandonment abaya abbesses abbey abbots abbreviate abbreviated abbreviation abcesses
abdicate abdicated abdication abdomen abdominal abduction abductive abessive abhorred abide abiding abies abilities
ability abjure ablation ablaze able abnormal abnormalities abnormality abnormally aboard abode abolish abolished
abolishing abolition abolitionist abominations abort aborted abortion abortive abound abounded about above abrasion
abrasive abreast abroad abrogate abrogated abrogation abrupt abruptly abscess abscission absence absent absentee
absentia absinthe absolute absolutely absolution absolutism absolutist absorb absorbable absorbed absorbent absorbers
absorbing absorption abstain abstained abstand abstentions abstinence abstract abstracted abstracting abstraction
abstractly absurd abundance abundant abundantly abuse abused abusing abusive abut abutting abv academia academic
academically academicians academies academiques accede acceded accelerate accelerated acceleration accelerator accent
accented accentuated accept acceptable acceptance accepted accepting acceptor access accessed accessibility accessible
accessing accession accessories accessory accident accidental accidentally acclaim acclaimed acclimatisation
acclimatization accolade accommodate accommodated accommodating accommodation accompanied accompanies accompaniment
accompany accompanying accompli accomplish accomplished accomplishing accomplishment accord accordance accorded
according accordingly accordion account accountability accountable accounted accounting accreditation accredited
accrediting accretion accrue accrued acculturated acculturation accumulate accumulated accumulating accumulation
accuracy accurate accurately accursed accusation accusative accuse accused accusing accustomed acetate acetic acetyl
acetylcholine achaot ache ached achievable achieve achieved achievement achieving aching acid acidic acidification
acidity acknowledge acknowledged acknowledgement acknowledging acknowledgment acoelomates acolytes acorn acoustic
acoustical acoustically acquaintance acquainted acquiesce acquiescence acquire acquired acquiring acquisition acquitted
acre acreage acrobatic acronym acropolis across acrylic act acted acting action activate activated activating activation
activator active actively activism activist activities activity actor actress actresses actual actuality actualized
actually actuator acuity acumen acupuncture acute adamant adamantly adapt adaptable adaptation adapted adapter adapting
adaptive adaptively adaptor adays add addax added adder addicted addiction addictive adding addition additional
additionally additive address addressed addresses addressing addtional adenine adept adequate adequately adhere adhered
adherence adherent adhering adhesion adhesive adiabatic adjacent adjective adjoining adjourn adjudicated adjudication
adjust adjustable adjusted adjusting adjustment administer administered administering administration administrative
administratively administrator adminstration admirable admirals admiration admire admired admirer admiring admission
admit admittance admitted admitting admixture admonished admonitions ado adolescence adolescent adopt adopted adopter
adopting adoption adoration adored adorned adornment adrenal adrenaline adroitly ads adulation adult adultery adulthood
adultlike advance advanced advancement advancing advantage advantageous advent adventure adventurer adventurous adverb
adversarial adversaries adversary adverse adversely advertise advertised advertisement advertiser advertising advice
advise advised advisement adviser advising advisor advisory advocacy advocate advocated advocating aediles aegis
aeration aerial aerially aerobic aerodynamic aeroplane aerospace aeruginosa aesthetic aetate aether aevum afar afer
affair affect affected affecting affection affectionate affectionately affective affidavit affiliate affiliated
affiliation affinities affinity affirm affirmation affirmative affirmed affirming affix affixed affixes afflict
afflicted affliction affluence affluent afford affordable afforded affording affricate affronted affusion afloat afoot
aforementioned afraid afresh aftar after afterlife aftermath afternoon afterward again against agar age aged ageing
agencies agency agenda agent agermanats agglomeration agglutinative aggravated aggravating aggregate aggregated
aggregating aggregator aggression aggressive aggressively aggressor aghast agile agility aging agitate agitated
agitation agnostic agnosticism ago agonist agony agora agrarian agree agreeable agreed agreeing agreement agricultural
agriculturalists agriculturally agriculture aground ah ahead aid aide aided aiding aiguille ailing ailment aim aimed
aiming air airbags airbase airborne airbridge aircraft aircrew airdrops aired airfield airflow airframe airing airland
airlift airlifted airline airliner airlock airmen airplane airplay airport airship airside airspace airstrike airstrip
airtime airway airy aisle akin akritic al alabaster alacrity alarm alarmed alarming alas alb albatross albatrosses albe
albedo albeit album alcalde alchemist alchemy alcohol alcoholic alcoholism aldehydes alder ale alehouse alert alerted
alewife alga algae algal algebra algebraic algorithim algorithm alia alien alienate alienated alienating alight alighted
align aligned aligning alignment alike alittle alive alizarin alkali alkaline alkyl alkynes all alla allegation allege
alleged allegedly allegiance alleging allegorical allegory allele allergens allergic allergies alleviate alleviated
alleviating alliance allies alligator allign alliterative allocate allocated allocation allopatric allophones allophonic
allopolyploid allotrope allotted allow allowable allowance allowed allowing alloy alloyed alloying allude alluded allure
allusions alluvial ally allying alm almanacs almond almost almostfell aloft alone along alongside aloof aloud alp alpe
alpha alphabet alphabetical alphabetically alphabetization alphanumeric alpina alpinism already also alt altar
altarpiece alter alteration altercation altered altering alternances alternate alternated alternately alternating
alternation alternative alternatively although altitude altitudinal altitudinally altogether altruism alum alumina
aluminium aluminum alumna alumni alumnus alveolar alveoli always am amalgam amalgamated amalgamation amass amassed
amassing amateur amazed amazement amazingly amazonite ambassador amber ambient ambiguities ambiguity ambiguous ambition
ambitious ambivalence ambivalent ambulance ambulatory ambush ambushed ameliorate amenable amend amended amending
amendment amenities americanus amiability amiable amid amidst amino amity ammonia ammunition amnesia amnesties amniotes
amny among amongst amorphous amoun amoung amount amounted amounting amphetamine amphibians amphibious amphitheater
amphitheatre ample amplification amplified amplifier amplify amplifying amplitude amputated amputees amuse amused
amusement amusing amygdala amylase an anaerobes anaerobic anaesthetic anaglyph anagram analog analogical analogies
analogous analogously analogue analogy analyse analysed analyser analysing analysis analyst analytic analytical
analytically analyze analyzed analyzer analyzing anamorphic anarchist anarchy anathema anatomical anatomically anatomist
anatomy ancestor ancestral ancestress ancestries ancestry ancetry anchor anchored ancient and andall androgen
androgynous androphilia anecdotal anecdotes anemia anemone anesthetic aneurysm anew angel anger angered angioplasty
angiosperm angle angled anglophones angrily angry angst anguish angular aniconism animacy animal animalis animate
animated animation anime animistic animosity anion anionic anisotropic ankle anklets annals annealed annelid annex
annexation annexe annexed annexing annihilate annihilated annihilation anniversaries anniversary announce announced
announcement announcer announcing annoyance annoyed annual annually annul annular annulled annum annus anode anointed
anointing anomalous anomalously anomaly anonymity anonymous anonymously anorexia anosmia another answer answered
answering ant antagonism antagonist antagonistic ante antebellum antecedent antelope antenna antennae anterior anthem
anthemic anthocyanin anthology anthrax anthropological anthropologist anthropology anthropomorphic anti antiaircraft
antibacterial antibiotic antibodies antibody anticipate anticipated anticipating anticipation antics antidepressants
antiderivatives antigen antiheroes antihypertensive antimalaria antimalarial antimatter antimicrobial antimony anting
antioxidant antipsychotic antiqua antiquated antique antiquities antiquity antiquum antisemitic antisemitism antiseptic
antithesis antitoxin antitrust antivirus antiwar antlers anupalabdi anus anvil anxiety anxious anxiously any anybody
anyhow anymore anyone anything anytime anyway anywhere apart apartheid apartment apatheia apathy ape apellai aperture
apex aphids aphorism apocryphal apogee apolitical apologise apologised apologize apologized apology apomixis aposematism
apostasy apostolate apothecary apotropaic app appal appalled appalling apparatus apparatuses apparel apparent apparently
apparition appeal appealed appealing appear appearance appeared appearing appease appeased appeasement appellate
appellation append appendage appended appendices appendix appetite applaud applauded applause apples appliance
applicability applicable applicant application applicators applied applies apply applying appoint appointed appointee
appointing appointment apportioned apportionment appraisal appraised appreciable appreciate appreciated appreciation
appreciative apprehend apprehended apprehension apprentice apprenticed apprenticeship approach approached approaches
approaching approbation appropriate appropriated appropriately appropriation approval approve approved approving approx
approximate approximated approximately approximation apricots apron apropos apse apsidal apt aptitude aquaculture
aquarium aquatic aqueducts aqueous aquifer aquire aquired ar arabesque arable arbiter arbitrarily arbitrary arbitrator
arboreal arc arcade arcading arch archaea archaeoastronomy archaeological archaeologist archaeology archaic archaism
archbishopric arched archeological archeologists archers archery arches archetypal archetype archie archiepiscopal
archipelago architect architectural architecturally architecture archival archive archived archiving archivists
archosaur archways arcing ardent arduous are area aren arenas areoles argon arguably argue argued arguing argument aria
arid aridity arise arisen arising aristocracy aristocrat aristocratic arithmetic arithmetical arm armadillo armament
armature armbands armchair armed armey armies armillary arming armistice armlet armor armored armour armoured army aroma
aromatic arose around arousal arouse aroused arousing arpeggios arquebus arquebuses arrange arranged arrangement
arranging arrant array arrayed arrest arrested arresting arrival arrive arrived arriving arrogance arrogant
arrondissement arrow arrowheads arsenals arsenic arsenide arson arsphenamine art artefacts arterial arteries arterioles
arteriosclerosis artery artform arthritis arthropod article articulate articulated articulation articulatory artifact
artificial artificially artillery artisan artisanal artist artistic artistry artsvagorgs artwork arty as ascend
ascendancy ascended ascendency ascender ascending ascent ascertain ascertained ascertaining ascession ascetic asceticism
ascetism ascribe ascribed asexual asexuality asexually ash ashamed ashe ashore asiatiques aside ask asked asketh asking
asleep asparagus aspect aspen asphalt asphalte asphaltum aspirated aspiration aspire aspired aspirin aspiring assailant
assasinate assasination assassin assassinate assassinated assassinating assassination assault assaulted assaulting
assays assemblage assemble assembled assembler assemblies assembling assent assented assenting assention assert asserted
asserting assertion assertive asses assessed assessing assessment asset assign assignation assigned assigning assignment
assimilate assimilated assimilating assimilation assist assistance assistant assisted assisting associate associated
associating associationism associations associativity assort assorted assortment assuage assume assumed assuming
assumption assurance assure assured assuring asteroid astham asthma astonish astonished astonishing astonishingly
astonishment astounded astray astrolabe astrologer astrology astronaut astronomer astronomical astronomically astronomy
astrophysicist asunder asylum asymmetric asymmetrical asymmetry asymptomatic at ataraxia ataxia ate atheism atheist
atheistic athlete athletic atlast atman atmosphere atmospheric atole atoll atom atomic atomism atonal atone atonement
atop atopic atopy atrioventricular atrium atrocities attach attached attaches attaching attachment attack attacked
attacker attacking attain attainable attained attaining attainment attempt attempted attempting attend attendance
attendant attended attendees attending attention attentive attentively attenuated attenuating attest attestation
attested atthe attire attitude attorney attract attracted attracting attraction attractive attractiveness attributable
attribute attributed attributing attribution attrition atune atypical au auction audacity aude audible audibly audience
audio audiobooks audiophile audit audited auditions auditors auditory aught augment augmented augur augural augury auks
aulos aunt aura aural aureus ausbau auspices auspicious austere austerity autarky authentic authentically authenticated
authentication authenticity author authored authorial authorisation authorise authorised authoritarian authoritarianism
authoritative authorities authority authorization authorize authorized authorizing authorship auto autobahn
autobiographical autobiography autocannon autoclavation autocorrelation autocracy autocratic autodidacts autograph
autoimmune automata automated automatic automatically automation automaton automobile automotive autonome autonomic
autonomies autonomists autonomous autonomously autonomy autonym autopilot autopolyploid autopsies autopsy autosegmental
autosomal autotrophic autumn aux auxiliaries auxiliary auxin avail availability available avalanche avant avatars avenge
avenged avenging avenues average averaged averaging averse aversion avert averted avialan avian aviation avick avid
avidly avoid avoidance avoided avoiding avourneen avowed awa await awaited awaiting awake awaken awakened award awarded
awarding aware awareness away awe awesome awful awhile awkward awkwardly awl awoke awry ax axe axed axial axially axil
axiom axiomatic axiomatization axis axle axon ay azurite babes babies baboon baby babyface bachelor bacilli bacillus
back backbeat backbench backbone backcountry backdoor backdrop backed backer backfired backgammon background backing
backlash backstage backtracking backup backward backwoods backyard bacteria bacterial bacteriology bacteriophage
bacterium bad bade badge badger badly baffled baffling bag bagful baggage bagpipe bagrut bail bailed bailiff bailout
bait bake bakeboard baked bakery baking balance balanced balancing balconies balcony baleen bales balked ball ballad
balladry ballast ballerina ballet ballgame ballistic balloon ballot ballpark ballroom balsa balun balustrade bamboo ban
bananas band bandages banded bandes banding bandits bandolim bandurrias bandwidth bandwith bangles banish banished
banishing banishment banisters banjo bank banker banking banknote bankrupt bankruptcy bankrupted banned banner banning
banquet banqueting bantams baptised baptism baptismal baptistry baptized bar barbarian barbaric barbecue barbed
barbershop barbiturates bare barefoot barely bargain bargaining bariis barium bark barked barking barley barn
barnstorming barometric baronial barons barotrauma barracks barrage barred barrel barren barricade barrier barring
barrio barristers barycentric baryonic basal base baseball based baseline baseman basement basic basically basilicas
basin basinful basing basis basket basketball bass basses basset bassist bassline basso bassoon baste bastion bat
bataillon batch batches bathe bathed bathing bathroom baths batons battalions batted batter battered batteries battering
battery batting battle battlecruisers battled battlefield battlefront battleground battlements battleship battling
baueri bawdy bawled bawling bawn bayberries baying bayonet bays bazaars be beach beaches beachfront beachheads beaching
beacons beads beagles beak beaked beaker beam beamed bean bear beard bearded beardless bearers bearing beast beat
beatboxing beaten beatification beatified beating beauties beautification beautiful beautifully beauty beaver became
because beckoned become becoming bed bedad bedaquiline bedchamber bedrock bedroom bedside bee beech beef beekeeping been
beer beeswax beetle beets befall befallen befell befool befooling before beforehand befriend befriended beg began beggar
beggarly begged begging begin begining beginning begotten begun behalf behave behaved behaving behavior behavioral
behaviorists behaviour behavioural behead beheaded beheading beheld behest behind behold behoveth bein being beingness
bel belatedly belembaotuyan belfry belief believe believed believer believing belike belives belli bellies belligerent
bellman bellow bellowing bells bellum belly belong belonged belonging beloved below belt bemoan bench benches benchmark
bend bendable bending beneath benefactor beneficence beneficial beneficiaries beneficiary benefit benefited benefiting
benefitted benevolence benevolent benign bent benzoic bequeathed berated bereaved beret bergschrunds beri beriberi
berries berry berth beseeching beset beside besiege besieged besonderer besought best bested bestow bestowed bestowing
bestseller bestselling beta bethought betide betray betrayal betrayed betraying betroth betrothal betrothed better
bettered betting between betwen beverage bewailed bewildered bewitched beyond bhattis bi biannual biannually bias biased
biases bibles biblical bibliography bicameral bicommutant bicycle bicycling bid bidden bidder bidding bide bidirectional
biennial bier big bigger biggest bigotry bike biking bilabial bilateral bilaterally bilaterian bilayer bilberries
bilberry bildung bile bilin bilingual bilingualism bill billboards billed billet billiard billing billion billionaire
bin binary bind binder binding binge binocular binomial bint bio bioaccumulate bioavailability biochemical biochemist
biochemistry biodegradable biodiesel biodiversity biofilms biofuels biogas biogeography biographer biographic
biographical biographies biography biological biologically biologist biology biomass biome biomedical biomedicine
biomolecules biopic bioprospecting bioremediation biosphere biostatic biosynthetic biotech biotechnology biotic biotin
biphenyls bipolar biracial birch bird birding birdwatching birredh birth birthday birthed birthplace birthright biryani
biscuit bisected bisexual bisexuality bishop bishopric bison bisyllabic bit bite biting bitrate bitten bitter bitterly
bitterness bitumen bituminous bitwise bivouac black blackberries blackbirds blackboards blackbody blackened blackening
blackest blackguard blacking blacklist blackmail blackness blackout blacksmith bladder blade blame blamed blaming blank
blanket blanketed blanking blasphemy blast blasted blastula blatant blaze blazed bleached bleacher bleaching bleak
bleating bled bleeding blemish blend blended blenders blending bless blessed blessing blew blight blighted blind blinded
blindfolded blindly blindness blink blinked blinking blissful blister blitzy blob bloc block blockade blockaded
blockading blockage blockbuster blocked blockers blockhouses blocking blog blogging blood bloodiest bloodless bloodshed
bloodstream bloodthirsty bloody bloom bloomed bloomery blooming blossom blossomed blossoming blotter blouse blow blowers
blowing blown blue blueberries bluebuck bluegrass blueprint bluesy bluetooth bluff bluffing bluish blume blunder blunted
blur blurred blurring blushed bluster boar board boarded boarders boarding boardwalk boast boasted boasting boat
boathouse boating boatmen boatyard bobbed bobcats bobsleigh bodies bodily body bodybuilder bodyguard bodyweight bog
boggeyaal bohemians boil boiled boiler boiling boisterous bold bolder boldest boldly boldness boll bollworm bolster
bolstered bolstering bolt bolted bolus bomb bombard bombarded bombardiers bombarding bombardment bombastic bombed bomber
bombillas bombing bona bonbon bond bondage bonded bondholders bonding bondservants bone bonnet bonnie bonus bonuses bony
book booked bookers bookkeeping booklet bookmarks booksellers bookshelves bookstore boolean boom boomed boomerang
booming boon boorish boost boosted boosters boot booted booth booting bootleg bootlegged bootlegger booty bopomofo
borane border bordered bordering bore bored boreholes borer boring born borne boron borough borrow borrowed borrowers
borrowing bosom boss botanical botanically botanist botany both bother bothered bothering botnet bottle bottled
bottleneck bottom bough bought boulders boulevards bounce bouncing bound boundaries boundary bounded bounding boundries
bounty bourgeois bourgeoisie bout boutique bovine bow bowed bowel bower bowing bowlback bowlders bowling bowls box boxed
boxer boxes boxing boy boyars boycott boycotted boycotting boyfriend bracelets brachiopods bracket brackish bragged
bragging braided brain brainstem brake braking bran branch branched branches branching brand branded branding
brandishing brash brass brave bravely braver bravery bravest brawl brazen brazilwood breach breached breaches breaching
bread breadfruit breadth break breakage breakaway breakdown breaker breakfast breaking breakthrough breakup breast
breastfed breastfeeding breath breathe breathed breathing breathless breathy bred breech breeches breed breeders
breeding breeze brent bresna brethren brevior brew brewed brewer breweries brewery brewing brewpubs briar bribe bribed
bribery bribing brick bridal bride bridegroom bridesmaids bridge bridged bridgehead bridging bridle bridled brief
briefed briefly brigades brigand bright brightened brighter brightest brightly brightness brigs brilliance brilliant
brilliantly brim brimful brine bring bringing brink briskly bristles brittle broad broadband broadcast broadcasted
broadcaster broadcasting broaden broadened broadening broader broadest broadleaf broadly broadsheet brocade brocket
broiled broiler broke broken broker brokerages brokered brokering bronchi bronchial bronchitis bronchoconstriction
bronchodilator bronze brooch brood brooding broody brook broom broomstick broth brothels brother brotherhoods brotherly
brought brow brownfields brownie brownii brownish browse browser browsing bruising bruits brunt brush brushed brushes
brushless brushy brutal brutalist brutality brutally brute bubble bubbling bubonic buck bucket buckle buckled buckthorn
buckwheat bucolic bucopho bud buda budded budding buddy budge budget budgetary budgeted budgeting buff buffa buffalo
buffaloes buffer bug bugging build builder building buildup built bukeyashiki bulb bulging bulk bulkhead bulkiest bulky
bull bullent bullet bulletin bullied bullion bullpen bullying bulrushes bump bumper bunch bundle bundled bundling bunker
buns buoyancy buoyed burden burdensome bureaucracies bureaucracy bureaucratic bureaucrats bureaus burgeoned burgeoning
burgers burgesses burghers burglar burial buried burlesque burn burned burner burning burnished burnt burred burrow
burrowers burrowing bursar bursaries burst bursting bury burying bus buses bushel bushes bushi bushranger bushy busied
busiest busily business businesses businessman businessmen businesspeople businesswoman busing busking busses bust
bustling busy but butcher butifarra butt butted butter butterflies butterfly button buttress buttresses buy buyer buying
buyout buzzards by bye bygone bylaws bypass bypassed bypasses bypassing byproduct bystanders byte byword ca cab cabbage
cabin cabinet cable caboclos cabooses cabrette cache cacti cactus cadavers cadenza cadets cadmium cadre caelibatus
caesium cafes caffeine cage caged caher caisson cake calabash calamine calamities calamity calcareous calcified calcium
calculate calculated calculating calculation calculator calculus caldera caldron calendar calendaring calender calf
caliber calibrate calibrated calibration calibre caliper caliph caliphates calisthenics call called calligraphers
calligraphic calligraphy calling callsign callus calm calmly caloric calorie calque calqued calvary calve cambium came
camel cameo camera camouflage camouflaged camp campaign campaigned campaigners campaigning camped campground camping
campus campuses can canal cancel canceled canceling cancellation cancelled cancelling cancer candidacy candidate
candidum candle candlestick candombe cane caning canisters cannabis canneries cannery cannibal cannibalism canning
cannon cannonballs cannot canoe canon canonical canonically canonisation canonised canonization canonized canopies
canopy canst cant cantata canton cantonal cantonalist canvas canyons cap capabilities capability capable capacitance
capacitative capacities capacitive capacitor capacity capella capillaries capillary capita capital capitalisation
capitalise capitalised capitalising capitalism capitalist capitalization capitalize capitalized capitalizing capitulate
capitulated capitulation capo capped cappella capstan capsule captain captaincies captaincy captained caption captive
captivity capture captured capturing car caracara caravan caravanserais carbamates carbide carbohydrate carbon carbonate
carbonation carbonized carbuncle carcase carcass carcasses carcinogenic card cardamom cardboard cardiac cardinal
cardiologist cardiovascular care cared career careered careful carefully careless carelessly caressed caretaker cargo
cargoes caribou caricature caricatured caring carmine carnivores carnivorous carnivory caroled carotenoids carousel carp
carpel carpenter carpentry carpet carpeted carriage carriageway carried carriedit carrier carries carrion carrots carry
carrying cart cartel cartoon cartooning cartoonist cartridge cartwheels carve carved carving cascaded cascading case
caseous cash casing casino cask casket cassava cassette cast castanets caste casting castle castor castrated castros
casual casually casualties casualty casus cat catabolism catacombs catalog catalogue catalyst catalytic catalyze
catalyzed catapult cataract catastrophe catastrophic catch catcher catches catching catechism catecholamines categorical
categories categorised categorization categorize categorized categorizing category catenary cater catered catering
caterpillar cathedrals cathode cathodic cation cationic cattle caucasoid caucus caucuses caught cauldron cauliflower
causa causal causality causation causative cause caused causewayed causeways causing caution cautioned cautioning
cautious cautiously cavalcade cavalry cavalrymen cave caveat cavern caving cavities cavity cease ceased ceasefire
ceaseless ceasing cedar cede ceded ceding ceiling celadons celebrants celebrate celebrated celebrating celebration
celebratory celebrities celebrity celestes celestial celibacy celibate cell cellar cello cellophane cellular celluloid
cellulose cellulosic cement cemented cementing cemeteries cemetery cenobitism censor censored censorship censure census
censuses cent centenari centenary centennial center centered centering centerpiece centimeters centipede central
centrale centralisation centralised centralising centrality centralization centralize centralized centralizing centrally
centre centred centrepieces centrifugal centrifuges centrist centromere centuries centurion century cephalic cephalopods
cephalosporins ceramic cereal cerebellum cerebral cerebrum ceremonial ceremonially ceremonies ceremoniously ceremony
cerevisiae cerium certain certainly certainty certificate certification certified certiorari cerulean ceruloplasmin
cervical cessation cession cetaceans cf chafed chaff chaffinch chaffinches chagrin chain chained chair chaired chairman
chairmanship chairperson chalcocite chalcogenides chalcopyrite chalet chalk challenge challenged challengers challenging
chamber chamois champagne champing champion championed championing championship chance chanced chancel chancellor
chancery change changeable changed changeover changer changing channel channeled chansons chant chanted chanting chaos
chaotic chaotically chap chaparral chapel chaplain chapter character characterise characterised characteristic
characteristically characterization characterize characterized characterizing charcoal charge charged charger charging
chariot charism charisma charismatic charitable charities charity charm charmed charming chart charted charter chartered
charting chase chased chasing chassis chastised chastity chat chatted chattel chatter chattering chattista cheap cheaper
cheapest cheaply cheat cheated cheating check checked checkers checking checkpoints checksum cheek cheer cheered
cheerful cheerfully cheerfulness cheering cheery cheese cheesemaking cheetah chef chelating chelation chelator chemical
chemically chemist chemistry chemotrophy chennel cherish cherished cherries cherry cherubim chess chest chestnut cheta
chetae chetoblast chew chewed chewing chiaroscuro chick chicken chief chiefdom chiefly chieftain chiffon child
childbirth childcare childhood childless childlike children chilis chill chilled chilliest chilling chimney chimpanzee
chin chip chipped chirigota chirp chitin chitinous chivalric chivalry chlorate chloride chlorinated chlorine
chlorofluorocarbons chloroform chlorophyll chloroplast chlorsulfuron choanoflagellates chocolate choice choicest choir
choirboys choke choked choking cholera choleric cholesterol choline choose choosing chop chopped chopping chopsticks
choral chorales chord chordal chording choreographed choreographer chores chorus choruses chose chosen christened
christening chromatic chromaticism chromatid chromatin chromatophores chromium chromosomal chromosome chronic chronicled
chronicler chronicles chronological chronology chronometers chrysaetos chthonic chunk church churches churchyard churn
churned churning chute chutney chyme chymotrypsin cicadas cider ciel cigarette cilia ciliated cinema cinematic
cinematographer cinematographic cinematography cingulate cinnabar cinnamon circa circadian circle circled circling
circuit circuited circuitous circuitry circular circularity circularly circulate circulated circulating circulation
circulatory circumcision circumference circumlunar circumnavigate circumnavigation circumpolar circumstance
circumstantial circumvent circumvented circumventing circumvention circuses cirque cirri cisterns citation cite cited
cithara cities citing citizen citizenry citizenship citrons citrus cittern city cityscape citywide civic civil civilian
civilisation civilise civilities civilization civilized civilly civium clad cladding clade cladistic cladogram claim
claimant claimed claiming clam clambered clammy clamour clamp clan clandestine clanked clap clapped clapping
clarification clarified clarify clarifying clarinet clarity clash clashed clashes clashing clasp clasped class classed
classes classic classical classically classicism classicists classification classified classifies classify classifying
classmates classroom clattering clause clavichord claw clawed clay clean cleaned cleaner cleanest cleaning cleanly
cleansed cleansing cleanup clear clearance cleared clearer clearest clearing clearly cleavage cleave cleft clemency
clepsydra clerestory clergy clergyman clergymen cleric clerical clerk clever cleverest cleverly cleverness cliche click
clicked clicking client clientele cliff cliffside climactic climate climatic climatology climax climb climbed climber
climbing clinal clinched clines clinic clinical clinically clinicians clip clipped clique clitellates cloaca cloak clock
clocktower clogs cloister clonal clone close closed closely closeness closer closest closet closeted closing closure
cloth clothe clothed clothing clotting cloud clouded cloudiness cloudless cloudy clout clove club clubhouse clubmosses
clues clump clumsiest clumsy clung cluster clustered clustering clutches clutter co coach coached coaches coaching coal
coalesce coalesced coalescing coalition coarse coarser coast coastal coasting coastline coat coated coating coax coaxed
coaxial coaxing cobalt cobra cobwebs cocaine cocci coccumque coccus cochineal cochlea cock cockfighting cockle cockroach
cockroaches cocoa coconut cocoon cod code codebreakers codec coded codename codenamed codependent coder codeshare
codices codification codified codify coding codon coeducation coefficient coelebs coelom coelomata coelomocyte coerced
coercing coercion coercive coevolved coexist coexisted coexistence coffee coffeehouse coffers coffin cog cogent cogito
cognate cognition cognitive coherence coherent coherently cohesion cohesive cohort coil coiled coin coinage coincide
coincided coincidence coincident coincidental coincidentally coinciding coined coiner coining cold colder coldest
coldness coli collaborate collaborated collaborating collaboration collaborationist collaborative collaborators collagen
collapse collapsed collapsing collar collared collated collateral collation colleague collect collected collectible
collecting collection collective collectively collectivism collector colleges collegia collegial collegiate colliculus
collide collided colliding collie collinear collision colloquial colloquially collusion colobus colon colonel colonial
colonialism colonialist colonias colonies colonisation colonise colonised colonising colonist colonization colonize
colonized colonizing colonnaded colony color colorant coloration colored colorful coloring colorized colorless colossal
colour coloured colourful colt columbarius columbianum column columnist coma comandante comb combat combatant combating
combative combed combination combinatorial combine combined combining combustion come comeback comedian comedies comedy
comely comest comet cometh comfort comfortable comfortably comforted comic comical comin coming comitative comma command
commandant commanded commander commanderies commandery commanding commandment commemorate commemorated commemorating
commemoration commemorative commence commenced commencement commencing commend commended commensal commensurate comment
commentaries commentary commentator commented commenting commerce commercial commercialization commercially commissar
commissioned commissioner commissioning commissions commit commitment committed committees committing commodities
commoditization commodity common commonalities commonality commoner commonest commonly commonplace commotion communal
commune communicable communicate communicated communicating communication communicator communions communism communists
communitarians communities community commutated commutations commutator commute commuted commuter commuting compact
compacted compactness companies companion companionship company comparability comparable comparably comparative
comparatively compare compared comparing comparison comparsa compartment compasses compassion compassionate
compatibility compatible compatriot compel compelled compelling compendium compensate compensated compensating
compensation compete competed competence competencies competency competent competetive competing competition competitive
competitively competitiveness competitor compilation compile compiled compiler compiling complain complained complaining
complaint complement complementary complemented complete completed completely completeness completing completion complex
complexes complexion complexities complexity compliance compliant complicate complicated complicating complication
complicit complicity complied compliment complimentary complimented complimenting comply complying componds componency
component comports compose composed composer composing composite composition composted composting compound compounded
comprehend comprehended comprehending comprehensibility comprehensible comprehension comprehensive comprehensively
comprehensiveness compress compressed compresses compressing compression compressive compressor comprise comprised
comprising compro compromise compromised compromising comptroller compulsory computable computation computational
computationally compute computed computer computerized computing comrade comradeship comuneros concave conceal concealed
concealing concealment concede conceded conceited conceivable conceive conceived conceiving concentrate concentrated
concentrating concentration concentric concept conception conceptual conceptualisation conceptualization conceptualize
conceptualized conceptually concern concerned concerning concert concerted concertmaster concerto concession concierge
conciliar concise conclave conclude concluded concluding conclusion conclusive conclusively concocted concordance
concours concourses concrete concubine concurrent concurrently condemn condemnation condemned condemning condensate
condense condensed condenser condescended condition conditional conditionality conditioned conditioning condolence
condominium condoms condoned conducive conduct conducted conducting conduction conductive conductivity conductor conduit
cone confection confederacies confederalism confederated confederations confer conference conferencing conferred
conferring confess confessed confesses confessing confessional confessors confetti confidant confidence confident
confidential confidentiality confidently configuration configure configured confine confined confinement confining
confirm confirmation confirmed confirming confiscate confiscated confiscation conflagration conflated conflation
conflict conflicted conflicting confluence conform conformal conformation conforming conformities conformity confound
confounded confraternity confront confrontation confrontational confronted confronting confuse confused confusing
confusingly confusion congenial congenital congested congestion congestive conglomerate conglomeration congratulated
congregate congregation congressional congressman congressmen congruent conical conifer coniferous coniferyl conjecture
conjectured conjoined conjointly conjugal conjugate conjugated conjugation conjugative conjunction conjure connect
connected connectedness connecting connection connective connectivity connector connoisseur connotation conquer
conquered conquering conquerors conquest conquista conquistador conscience conscientious conscientiousness conscious
consciously consciousness conscripted conscription conscripts consecrated consecration consecutive consensu consent
consented consequence consequent consequentialist consequently conservateur conservation conservationist conservatism
conservative conservatories conservators conservatory conserve conserved conserving consider considerable considerably
considerate consideration considered considering consist consisted consistency consistent consistently consisting
consistories consistory consociational consolation console consolidate consolidated consolidating consolidation
consonant consonantal consort consortium conspecific conspicuous conspiracy conspirators conspired conspiring constancy
constant constantly constellation consternation constipation constituencies constituency constituent constitute
constituted constituting constitution constitutional constitutionality constitutionally constrain constrained
constraining constraint construct constructed constructing construction constructionist constructive constructivist
constructor construed construes consul consular consulates consulship consult consultancy consultant consultation
consulted consulting consultum consumable consume consumed consumer consumerism consuming consumption consumtion contact
contacted contagious contagiously contain contained container containerised containing containment contaminant
contaminated contamination contemplated contemplates contemplation contemplative contemporain contemporaneous
contemporaneously contemporaries contemporary contempt contemptible contend contended contender contending content
contented contentedly contention contentious contentment contest contestant contested contesting context contextual
contiguous continent continental contingencies contingency contingent continual continually continuation continue
continued continuing continuity continuo continuous continuously continuum contour contournement contrabass
contrabassoon contraception contraceptive contract contracted contracting contraction contractor contractual
contractually contradict contradicted contradiction contradictory contrary contrast contrasted contrasting contrastive
contre contribute contributed contributing contribution contributor contrive contrived control controlled controller
controlling controversial controversially controversies controversy conurbation convection convective convene convened
convenience convenient conveniently convening convent conventa conventional conventionally conventions conventuale
converge converged convergence convergent converging conversation converse conversed conversely conversing conversion
convert converted converter convertibility convertible converting convex convexity convey conveyance conveyed conveying
conveyor convict convicted conviction convince convinced convincing convincingly convoluted convolutions convoy
convulsion cook cooked cookie cooking cool coolant cooled cooler coolest coolie cooling coolly coolness cooperate
cooperated cooperating cooperation cooperative coopers coordinate coordinated coordinately coordinating coordination
coorse cope copied copies coping copious copper copra coprophagia cops copulation copy copying copyists copyleft
copyright copyrightable copyrighted coquette coral cord cordage corded cordial cordiality cordon cordwood core coreless
coriander corked cormorant corn corner cornerstone cornet corollary corona coronal coronary coronated coronation coroner
corporal corporate corporations corporatism corporeal corporis corps corpse corpus correct corrected correcting
correction correctional corrective correctly correctness correlate correlated correlation correspond corresponded
correspondence correspondent corresponding correspondingly corridor corroborated corroborates corrode corroding
corrosion corrosive corrupt corrupted corrupting corruption cortex cortices corticosteroids cortisol corvids coset
cosine cosmetic cosmic cosmogenic cosmological cosmology cosmonaut cosmopolitan cosmos cost costing costly costume
cottage cotton cottonseed cottontail cottonwood couch couched couches cougar cough coughed coughing could couldn couldst
couldstammer councillor councilors councils counsel counseled counseling counselor count countdown counted countenance
counter counteract counterattack counterattacked counterbalance counterbalanced counterbalancing countercultural
countered counterfeit counterfeited counterfeiting countering counterinsurgency countermeasures counteroffensive
counterpart counterpoint countersuit counterweight counties counting countires countless countout countries country
countryman countrymen countryside county coup couple coupled couplets coupling coupons courage courageous courier course
coursework coursing court courted courteously courtesans courtesy courthouses courtier courting courtly courtship
courtyard cousin covalent covariance covenants cover coverage covered covering coverlet coverlid covert covertly covet
coveted cow coward cowardice cowardly cowboys coyote crab crack crackdown cracked crackers cracking crackled crackling
cradle cradling craft crafted crafting craftsman craftsmanship craftsmen crammed crane cranial crankshafts crash crashed
crashes crashing crater crathur craton crawl crawled crawling craze creak cream creat create created creatine creating
creation creationists creative creatively creativity creator creature credal credence credentials credibility credible
credit credited creditors creed creeks creep creepers creeping cremated cremation crepes crept crest creuseurs crevasses
crevices crew crewmen cricket cried crier cries crime criminal criminalized criminalizes criminology crimson criollo
cripple crippled crippling crises crisis crisps criss criteria criterion critic critical criticality critically
criticised criticising criticism criticize criticized criticizing critique critiqued croak croaking crock crocodile
crocodilians cronyism crook crooked crooning crop cropland crore cross crossbar crossbills crossbow crossbowmen crossed
crosses crossing crossly crossover crosspicking crossroads crosstalk crosstown crouched crouching crow crowd crowded
crowding crowdsourcing crowing crown crowned crowning crucial crucially crucible crucified crucifix crucifixion crude
crudely cruel cruelly cruelty cruise cruiser crumbling crumpled crunch crusader crusades crusading crush crushed
crushing crust crustaceans crustal crux cry crying cryogenic crypsis crypt crypto crystal crystalline crystallization
crystallize crystallized crystallography cube cubic cuckoo cucumbers cue cuffed cuffs cuisine culinary culling culminate
culminated culminating culmination culottes culpability culprits cult cultic cultivars cultivate cultivated cultivating
cultivation cultivators cultural culturally culture cultured cumbersome cumin cumulative cuneiform cunning cupboard
cupola cupric cupronickel cups curated curates curatorial curb curbed curbside curds cure cured curfew curial curing
curiosity curious curiously curled curlews curling curls curly currabingo currach currant currencies currency current
currently curricula curriculum curse cursed cursing cursive cursor cursus curtail curtailed curtailing curtain curtseys
curvature curve curved cushion custodial custody custom customarily customary customer customizable customized cut
cutbacks cute cuticle cutter cutting cyan cyanide cyanobacteria cyanobacterial cyber cyberbullying cybernetics
cybersecurity cyberspace cyberwarfare cycads cycle cyclic cyclical cycling cyclist cyclone cylinder cylindrical cymbals
cynodonts cytokinesis cytokinins cytoplasm cytoplasmic cytosine cytoskeleton da dabbling dactylic dad daddy dagger
dailies daily daimyo daintiest dainty dairy dais daisy dal dale daler damage damaged damaging damask damming damned damp
damped dampen dampened damping dampness dams damsel dance danced dancer dancing dandling danger dangerous dangerously
dapple dare dared daring dark darkened darkening darker darkest darkly darkness darling darsana dart darted darting dash
dashboard dashed dashing data database dataset date dated dating dative daughter daunted dauntless dawn dawned day
daybreak daycare daylight daytime dazed dazzled dazzling dbus dd de deacons deactivate deactivated deactivation dead
deadliest deadline deadlock deadly deadweight deaf deafness deal dealer dealing dealkalization dealt deans dear dearest
dearly death deathbed debacle debatable debate debated debaters debating debauchery debilitating debonair debris debt
debtor debut debutantes debuted decade decadent decagonal decals decapitated decay decayed decaying deceased decedent
deceit deceitful deceive deceived decelerate decent decentralisation decentralised decentralization decentralize
decentralized deception deceptively decibel decide decided decidedly deciding deciduous decimal decimate decimated
decimating decipher deciphered decision decisis decisive decisively deck decked declamation declar declaration
declarative declare declared declaring declassification declassify declension decline declined declining decode decoded
decoder decoding decolonisation decolonization decolorization decommissioned decommissioning decompose decomposed
decomposition decompress decompressed decompression decongestant deconstruction decor decorate decorated decorating
decoration decorative decori decorum decoupling decoy decrease decreased decreasing decree decreed decrepit decribe
decriminalization dedicate dedicated dedicating dedication deduce deduced deduct deduction deductive deed deemed deeming
deems deep deepened deepening deeper deepest deeply deer deerskin defamation default defaulted defeat defeated defeating
defecate defecation defect defected defection defective defector defence defenceless defend defendant defended defender
defending defense defenseless defensive defer deference deferens deferred defiance defiant defibrillators deficiencies
deficiency deficient deficit defied define defined defining definite definitely definition definitive definitively
deflationary deflect deflected deflection defoliation deforestation deform deformation defraud defunct defy defying
degenerated degradation degrade degraded degrading degree dehoused dehusking dehydration deification deified deifying
deinonychosaurs deism deistic deities deity del delamination delay delayed delaying delegaciones delegate delegated
delegation delete deleted deleterious deleting deletion deliberate deliberately deliberating deliberation delicacies
delicacy delicate delicately delicious deliciously delight delighted delightful delimitation delimited delineated
delineates delineation delinquency delisted delisting deliver deliverance delivered deliverer deliveries delivering
delivery della delle deluge delve demagogues demand demanded demanding demarcate demarcated demarcation demeaning
demeanor dementia demesne demise demo demobilise demobilization demobilized democracies democracy democratically
democratization democratized democratizing demodulator demographic demographically demography demolish demolished
demolishing demolition demon demonstrate demonstrated demonstrating demonstration demonstrative demonstrators demoted
demotion den denarius dendrites dendritic dendrochronology denial denied denier denies denominate denominated
denomination denominational denominationally denominator denotation denote denoted denoting denounce denounced
denouncing dense densely denser densest densities density dent dental dentate dentistry denunciations deny denying
deorum deoxyribose depaneling depart departed departing department departmental departure depend depended dependence
dependency dependent depending depict depicted depicting depiction deplete depleted depletion deplorable deploy deployed
deploying deployment depoliticizing depopulated depopulation deportation deported deportees deporting depose deposed
deposing deposit deposited depositing deposition depository depots depravity deprecated depress depressants depressed
depresses depression deprivation deprive deprived depriving depth deputation deputies deputy der derail derailed
derailment derbies derby deregulation derelict derision derisive derivation derivative derive derived deriving
dermatitis dermis derogatory desalination desamparados descend descendant descended descendent descenders descending
descent describe described describing descried description descriptive desegregate desegregating desegregation desert
deserted desertification deserting desertions deserve deserved desiccated desiccation design designate designated
designating designation designed designer designing desinence desirability desirable desire desired desirous desist desk
desktop desolate despair despatched despatches desperate desperately desperation despised despite despot dessert
destabilised destabilize destabilizing destination destined destiny destitute destroy destroyed destroyer destroying
destruction destructive desultory detach detached detaches detail detailed detailing detain detained detaining detect
detectable detected detecting detection detective detector detention deter deteriorate deteriorated deteriorating
deterioration determinant determinate determination determinatives determine determined determining deterministic
deterred deterrence deterrent deterring detestable detested detonate detonated detonation detours detract detractors
detriment detrimental detritivores detritivory deuterium deuterostomes devaluation devalued devas devastate devastated
devastating devastation develop develope developed developer developing development developmental developmentally
deviant deviate deviation device devil deviltry devise devised devising devloped devoicing devoid devolution devolved
devote devoted devotee devoting devotio devotion devotional devour devoured devouring devout devoutly devshirme dew
dewpoint dharma dhimmis dhol dholak di diabetes diabetic diacritical diacritics diadem diagnose diagnosed diagnosis
diagnostic diagonal diagram dial dialect dialectal dialectic dialectical dialectus dialekt dialogue diamagnetic diameter
diamond diamondback diaphoresis diaphragm diaries diarist diarrhea diarrheal diarrhoea diary diaspora diasporans
diatomic dicarbide dice dichotomous dichotomy dicondylic dicot dicotyledonous dicotyledons dictate dictated dictating
dictator dictatorial dictatorship dictionaries dictionary dictum did didactic didn didong die died dielectric
diencephalon diesel diet dietary diethylbarbituric dieting dietitians differ differed difference differencing different
differentia differentiable differential differentiate differentiated differentiating differentiation differently
differing difficilior difficult difficulties difficulty diffuse diffused diffusing diffusion diffusionless dig digest
digesta digested digestible digesting digestion digestive digging digit digital digitally digitize digitized digitizing
digivolve digivolved digivolving dignified dignitaries dignities dignity digraph dihedral dii dikes dilbit dilemma
diligence diligent diligently dill dilute diluted dim dime dimension dimensional dimeric dimethylzinc diminish
diminished diminishes diminishing diminutive dimly dimorphism dine dined diners dining dinner dinosaur diobolae diocesan
diocese diode dioica dioxide dioxins dip dipeptidases diphenylzinc diphtheria diphthong diploid diploma diplomacy
diplomat diplomatic diplomatically dipole dipped dipper dipping dirac dire direct directed directing direction
directional directionality directive directivity directly directness director directorates directorial directories
direst dirhams dirt dirty disabilities disability disable disabled disabling disadvantage disadvantaged disadvantageous
disaffected disaffiliated disagree disagreeable disagreed disagreeing disagreement disallow disallowed disappear
disappearance disappeared disappearing disappointed disappointing disappointment disapproval disapprove disapproved
disarm disarmament disarmed disarray disassociated disaster disastrous disastrously disavow disavowed disband disbanded
disbanding disbelief disbelieved disbelieving disc discard discarded discarding discern discerned discernible discharge
discharged discharging disciple disciplinary discipline disciplined disclaimer disclose disclosed disclosing disclosure
disco discolor discoloration discomfort disconnect disconnected disconnecting disconnection disconsolate discontent
discontented discontinuation discontinue discontinued discontinuing discontinuity discontinuous discord discordance
discount discounted discourage discouraged discourse discover discovered discoverer discoveries discovering discovery
discredit discredited discreet discrepancies discrepancy discrete discretion discretionary discriminate discriminated
discriminating discrimination discriminatory disctracting discursive discus discussed discusses discussing discussion
disdain disdained disdainful disease diseased disembark disenchanted disenfranchised disenfranchisement disengaged
disengagement disentangle disestablish disestablished disestablishment disfellowshipped disfellowshipping disfranchised
disfranchisement disgrace disgraced disgruntled disguise disguised disgust disgusting dish dished dishes dishonest
disillusioned disillusionment disinfectant disinfection disinherited disintegrate disintegrated disintegration
disinterested disinterred disjunction disk dislike disliked disloyal dismal dismantle dismantled dismantling dismay
dismember dismemberment dismiss dismissal dismissed dismisses dismissing dismissive dismount dismounted dismounting
disobedience disobedient disobey disorder disorderly disorganization disorganized disowned disparaged disparate
disparities disparity dispatch dispatched dispatches dispatching dispel dispelled dispensaries dispensation dispense
dispensed dispersal disperse dispersed dispersing dispersion dispersive displace displaced displacement displacing
display displayed displaying displeased displeasure disporting disposable disposal dispose disposed disposing
disposition dispossess dispossessed dispossession disproportionate disproportionately disprove disproved disproven
disputation dispute disputed disputing disqualification disqualified disqualify disregard disregarded disrepair
disrepute disrespect disrespectful disrupt disrupted disrupting disruption disruptive dissatisfaction dissatisfied
dissected dissections disseminate disseminated dissemination dissension dissent dissenter dissenting dissertation
dissident dissimilar dissipate dissipated dissipation dissociate dissociation dissolute dissolution dissolve dissolved
dissolving dissonance dissonant dissuade dissuaded distaff distance distanced distancing distant distantly distaste
distasteful distillation distilled distinct distinction distinctive distinctively distinctly distinguish distinguishable
distinguished distinguishes distinguishing distort distorted distortion distract distracted distracting distraction
distraught distress distressed distressingly distribute distributed distributing distribution distributor district
distrubuted distrust distrusted disturb disturbance disturbed disturber disturbing disunited disunity disuse disused
disyllabic ditch ditches diuranium diurnal diutscher divarted dive dived divel diver diverge diverged divergence
divergent diverging diverse diversification diversified diversify diversifying diversion diversionary diversity divert
diverted diverting divest divested divide divided dividends dividing divin divination divine divined divinely diviner
diving divinity divisible division divisional divisive divorce divorced divorcing divus dizziness do docendi docile dock
docked docking dockyards doctor doctoral doctorate doctrinal doctrine document documentaries documentary documentation
documented documenting dod does doesn dog dogcatcher dogma dogmatic dogmatically dogmatization dogsled doing dole doll
dollar dollies dolmens dolphin domain dome domed domestic domestically domesticated domesticating domestication
dominance dominant dominate dominated dominating domination dominions domino dominoes domus don donate donated donating
donation donax done dongle donkey donned donor doo doomed door doorstep doorway dopamine doping dorm dormancy dormant
dormitories dormitory dormouse dorsal dorsolateral dose dost dot doth dotted double doubled doubling doubly doubt
doubted doubtful doubting doubtless dough doughnut dove dower down downcast downed downfall downgrade downgraded
downgrading downhill download downloadable downloaded downloading downplay downplayed downplaying downriver downside
downsize downstairs downstream downtown downturn downward dowry dozen dpon drachma draconian draft drafted drafting drag
dragged dragging dragon dragonflies dragonfly dragoon drain drainage drained draining drakes drama dramatic dramatically
dramatists dramatize drang drank drape draped drastic drastically draught draw drawback drawbridge drawer drawing drawn
dread dreaded dreadful dreadfully dream dreamed dreaming dreamt dreary dredged dredging drenched dress dressed dresses
dressing dressmaker drew dried drier dries driest drift drifted drifting drill drilled drilling drink drinkers drinking
drip dripped dripping drivable drive driven driver driving drogue dromaeosaurs drone droop drooping drop droplets
dropout dropped dropping drought drove drown drowned drowning drowsiness drowsy drug drugget druidical drum drummer
drumming drunk drunken drunkenness dry drydocks dryer drying dryland dryness dsl du dual dualism dualist duality dub
dubbed dubbing dubious dubstep ducal duchies duck duckling duct ductile ductility duduk due duel duet dug dukedom dulia
dull dulling duly dumb dumbwaiters dummy dump dumped dumping dumpling dunes dung dunlin duo duodenum duopolies duopoly
duped duplicate duplicated duplication durability durable duration during durst dusk dusky dust dusting dusty duties
dutiful duty dwarf dwell dwelleth dwelling dwelt dwindle dwindled dwindling dwt dye dyed dyeing dying dynamic dynamical
dynamically dynamism dynamo dynastic dynasties dynasty dysentery dysfunction dysfunctional dystopian each eager eagerly
eagerness eagle ear earlier earliest earls early earlywood earmarked earmarking earn earned earners earnest earnestly
earnestness earning earth earthed earthen earthenware earthly earthquake earthwork earthworm ease eased easier easiest
easily easing eastbound easterly eastern easternmost eastside eastward easy eat eaten eater eatery eating eavesdrop
eavesdropping ebb ebbing ebony ebullism eccentric ecclesia ecclesiastic ecclesiastical ecclesiastically ecclesiology
ecdysis ecdysozoans echelons echinoderms echo echoed echoes eclectic eclecticism eclipse eclipsed eclipsing eco
ecological ecologically ecologists ecology economic economical economically economies economist economy ecoregion
ecosystem ecotourism ecotourist ecstasy ecstatic ectoderm ectoparasitic ecumenical ecumenism eddies eddy edge edible
edict edifice edit edited editing edition editor editorial editorship educate educated educating education educational
educative educator eel effect effected effective effectively effectiveness effeminate effervescence efficacies
efficacious efficacy efficiencies efficiency efficient efficiently effigies effigy effort effortlessly egalitarian
egalitarianism egg ego egocentric eight eighteen eighteenth eighth eighty eigth ein eisbock either ejaculation
ejaculatory eject ejected ejection ejes elaborate elaborated elaborately elaborating elaboration elapse elapsed elastic
elasticity elbow elder elderly eldest eldrich elect elected electing election elective elector electoral electorate
electric electrical electrically electricity electrification electrified electro electrochemical electrocuted
electrocution electrode electrodynamics electroforming electroless electroluminescence electrolysis electrolyte
electrolytic electromagnetic electromagnetism electromechanical electron electronegative electronic electronica
electronically electroplated electroplating electrostatic electrum elegant element elemental elementary elephant elevate
elevated elevating elevation elevator eleven eleventh elicit elicited eligibility eligible eliminate eliminated
eliminating elimination elisions elite elitism elixir elk ellipse elliptical elm elocution elongate elongated elongatus
eloquence eloquent else elsewhere elucidating eluded elusive email emailed emanating emancipated emancipation
emancipatory ematsambo embalmed embankment embargo embargoes embark embarked embarking embarrassed embarrassing
embarrassment embassies embassy embayments embed embedded embedding embellished embers embezzlement emblem emblematic
embodied embodies embodiment embody emboldened embossed embrace embraced embracing embrittlement embroidered embroidery
embroiled embryo embryogenesis embryological embryology embryonic embryophytes emend emendatio emerald emerge emerged
emergence emergencies emergency emergent emerging emf emigrant emigrate emigrated emigrating emigration emigres eminent
eminently emir emissaries emissary emission emissivity emit emitted emitter emitting emotion emotional emotionally
emotive empathy emperors emphasis emphasise emphasised emphasising emphasize emphasized emphasizing emphysema empires
empirical empirically empiricism empiricist employ employed employee employer employing employment emporer emporium
empower empowered empowering empowerment empresses emptied empty emptying emulate emulated emulating emulation emulator
emulsion en enable enabled enabling enact enacted enacting enactment enactor enamel enamored enamoured enantiornithes
encamped encampment encapsulating encapsulation encased encephalitis encephalopathy enchanted enchanter enchanting
enchantment enchantress encircle encircled encirclement encircling enclave enclitics enclose enclosed enclosing
enclosure encode encoded encoder encoding encompass encompassed encompasses encompassing encounter encountered
encountering encourage encouraged encouragement encouraging encroached encroaching encroachment encrypted encryption
encumbered encyclical encyclopedia encyclopedic end endangered endangerment endeared endeavor endeavored endeavour
endeavoured ended endemic endemism endianness ending endless endocrinology endocuticle endoderm endogamy endogenous
endoheretics endorse endorsed endorsement endorsing endosperm endospore endosymbionts endosymbiotic endothermic
endotoxins endowed endowment endpoint endurance endure endured enduring endwise enemies enemy energetic energetically
energies energised energized energy enfeoffed enforce enforceable enforced enforcement enforcing engage engaged
engagement engaging engender engendered engine engineer engineered engineering engram engrave engraved engraver
engraving engrossed engulfed enhance enhanced enhancement enhancers enigmatic enjoined enjoining enjoy enjoyable enjoyed
enjoying enjoyment enjoythemselves enlarge enlarged enlargement enlarging enlightened enlist enlisted enlisting enmity
ennobled ennoblement enormous enormously enosis enough enquired enquiries enquiry enraged enrich enriched enriching
enrichment enroll enrolled enrolling enrollment ensemble enshrined enslave enslaved enslavement enslaving ensued ensuing
ensure ensured ensuring entail entailed entailing entangle entangled entanglement enter entered entering enterprise
entertain entertained entertainer entertaining entertainment enthalpy enthrone enthroned enthronement enthusiasm
enthusiastic enthusiastically enthusiasts entice enticed enticing entire entirely entirety entities entitled entitlement
entitling entity entombed entomologists entourage entrails entrance entranced entrant entrap entrapment entreated
entrenched entrepreneur entrepreneurial entrepreneurship entries entropy entrust entrusted entry entryways entwined
enumerate enumerated enumeration enumerators envelope enveloped envelopment enviornment envious enviromental environment
environmental environmentalism environmentalists environmentally environs envisaged envision envisioned envoy envy
enzymatic enzyme eon eosinophils ephedrine ephemeral ephors epic epicenter epicontinental epicoxal epicuticle epidemic
epidemiological epidermal epidermis epigenetic epigraph epilepsy epileptic epinephrine epipubic episcopate episkyros
episode episodic epistemically epistemological epistemology epithet epitome epitomized epoch eponymous epoxy epyllion
equal equaled equaling equality equalization equalled equally equate equated equating equation equator equatorial
equestrian equilateral equilibrium equine equinox equinoxes equinut equip equipment equipped equitable equitably equity
equivalence equivalent equivalently equivocal era eradicate eradicated eradicating eradication erase erased erasing ere
erect erected erecting erectus ergo ergodic erode eroded eroding erosion erotic erotically errand errant erratic
erroneous erroneously error erstwhile erudites erupt erupted eruption es escalate escalated escalating escalation
escalators escape escaped escapement escaping escapism eschatological eschatology eschew eschewing escort escorted
escorting esonarthex esophagus esoteric especially espied espionage espouse espoused espousing espresso essay esse
essence essential essentialism essentialist essentially essive est establish established establishes establishing
establishment estate esteem esteemed ester estimate estimated estimating estimation estranged estrangement estrogen
estuaries estuary et etc etch etchant etched etching eternal eternity eth ethanol ether ethic ethical ethically ethnic
ethnically ethnicities ethnicity ethno ethnogenesis ethnographic ethnography ethnonym ethology ethos etiology etiquette
etrog etymological etymologically etymology eucalyptus eudaimonia eudicots eugenics eukaryote eukaryotic eulogy
eumelanin eunuch euornithes euphonium euphoria euro europaeus eurozone eusocial euthanasia eutherian evacuate evacuated
evacuating evacuation evacuees evade evading evaluate evaluated evaluating evaluation evangelical evangelisch evangelism
evangelist evangelizing evaporate evaporated evaporating evaporation evaporative evapotranspiration evasion evasive eve
even evening evenly event eventual eventually ever evergreen evermore eversible everted every everybody everyday
everyone everything everywhere evicted evidence evidenced evident evidentialist evidently evil evoke evoked evolution
evolutionarily evolutionary evolutionism evolve evolved evolving ex exacerbate exacerbated exacerbation exact exacted
exactly exaggerated exaggeration exaltation exalted exam examination examine examined examiner examining example exaple
excavated excavations exceed exceeded exceeding exceedingly excel excelled excellence excellent except excepted
excepting exception exceptional exceptionally excerpts excess excesses excessive excessively exchange exchanged
exchangers exchanging excise excised excitation excitatory excite excited excitement exciting exclaimed exclaiming
exclamations exclave exclude excluded excluding exclusion exclusionary exclusive exclusively exclusivity excommunicate
excommunicated excommunication excrement excreta excrete excreted excursion excuse execute executed executing execution
executioner executive executor exegesis exegetes exemplar exemplary exemplified exemplifies exemplify exempt exempted
exemption exercise exercised exercising exert exerted exerting exertion exhaust exhausted exhaustion exhaustive exhibit
exhibited exhibiting exhibition exhibitors exhortations exile exiled exilic exist existance existed existence existent
existential existentialism existing exit exited exiting exocuticle exodus exoheretics exonerated exonerating exons
exonym exoskeleton exotic expand expandable expanded expanding expanse expansion expansionary expansionism expansionist
expansive expatriate expect expectancy expectation expected expecting expediency expedited expedition expeditionary
expel expelled expelling expended expending expenditure expense expensive experience experienced experiencing
experiential experiment experimental experimentally experimentation experimented experimenter experimenting expert
expertise expertly expiated expiation expiration expiratory expire expired explain explained explaining explanation
explanatory explicable explicit explicitly explode exploded exploding exploit exploitation exploitative exploited
exploiting exploration exploratory explore explored explorer exploring explosion explosive exponent exponential
exponentially export exportation exported exporter exporting expose exposed exposing expositions exposure expounded
express expressed expresses expressible expressing expression expressive expressly expressways expropriated
expropriation expulsion expunge exquisitely exta extant extend extended extending extension extensive extensively extent
exterior exterminate exterminated extermination external externally extinct extinction extinguished extirpated
extirpation extolled extortion extortionate extra extracellular extract extracted extracting extraction extractive
extracurricular extradition extrajudicial extralegal extramarital extraneous extraordinarily extraordinary extrapolated
extrapulmonary extrasolar extratropical extravagant extravaganza extreme extremely extremism extremist extremities
extremity exuberant exuded eye eyebrows eyeglasses eyelids eyesight eyewitness eyrie fable fabled fabric fabricate
fabricated fabrication facade face faced facet faceted faceting facial facilitate facilitated facilitating facilitation
facilitator facilities facility facing fact faction factional factionalism facto factor factored factories factoring
factory factual faculties faculty fad fade faded fading fail failed failing failure fain faint fainted faintly faintness
fair fairer fairest fairground fairly fairness fait faith faithful faithfully fake falafel falcon falconets falekaupule
fall fallacy fallback fallen fallibilism fallibility falling fallout fallow false falsehood falsely falsifiability
falsifiable falsification falsificationism falsified falsify falsity faltered fame famed familia familial familiar
familiarity families family famine famished famous famously fan fanbase fancied fancies fanciful fancy fantasies
fantastical fantasy fanzines far fare fared farewell faring farm farmed farmer farmhouse farming farmland farmstead
farmyard farrier farther farthest farthings fascinated fascinating fascination fascism fascists fashion fashionable
fashioned fashioning fast fastasleep fasted fasten fastened fastening faster fastest fasting fat fatal fatalities
fatality fatally fate fateful father fatherland fathoms fatigue fatigued fattest fatty fault faulty fauna faunal faux
favor favorable favorably favored favoring favorite favoritism favour favourable favourably favoured favouring favourite
fawn fealty fear feared fearful fearfully fearing fearless fearlessly fearsome feasibility feasible feast feasted
feasting feat feather feathered feature featured featureless featuring fecal feces fecundity fed fedayeen federal
federalism federalist federalized federally federated federation fee feeble feed feedback feeder feeding feedline
feedpoint feedstock feel feeling feet feigned feigning fell felled felling fellow fellowship felon felony felt female
feminine femininity feminism feminist fence fencer fencing fend fender fentanyl feral fermatas ferment fermentable
fermentation fermented fermenting fern ferocious ferocity ferreting ferric ferries ferrite ferroelectric ferrous ferry
fertile fertilisation fertility fertilization fertilize fertilized fertilizer fervent fervently fervor fervour festival
festive festivities festivity feta fetal fetch fetched fetishism fetus feud feudal feudalism feuding fever feverish
feverishly few fewer fewest fiasco fiber fiberboard fiberglass fibre fibrosis fibrous fickle fiction fictional
fictionalized fictitious fiddle fide fidelity fief fiefdom field fielded fielder fielding fierce fiercely fiery fifteen
fifteenth fifth fiftieth fifty fight fighter fighting figs figural figurative figure figured figurehead figurines
filament file filed filename filial filing fill filled filler filling film filmed filming filmmaker filmmaking filter
filtered filtering filtration fimbriae final finale finalised finalist finality finalization finalize finalized finally
finance financed financial financially financier financing finch finches find finder finding fine fined finely finer
finery finest finger fingerboard fingerprints finish finished finishes finishing finite fins fiqh fir fire firearm fired
firefighter firefights fireflies firelock firemen fireplace firepower fireside firewall firewood fireworks firing firm
firmer firmly firmness firmware first firstly fiscal fish fished fisherboy fisheries fisherman fishermen fishery fishes
fishing fissile fission fissionable fist fistula fit fitness fitted fitter fittest fitting five fivefold fix fixated
fixation fixed fixes fixing fixture fjord flag flagbearer flagella flagellated flagellum flageolet flagged flagon
flagrant flagship flail flakes flamboyant flame flamed flamen flamines flaming flamingos flammable flammeum flange flank
flanked flanking flapped flapping flare flared flash flashed flashes flashing flashlight flask flat flatbed flatly
flatten flattened flatter flattered flattery flattest flattop flatworms flavor flavorful flavorings flavour flavoured
flavouring flaw flawed flax flayed fleas flecked fled fledge fledging fledgling flee fleece fleeing fleet flesh fleshy
fleur flew flex flexibility flexible flexibly flicker flickered flies flight flightless flighty fling flint flip flipped
flirting float floated floating flock flocked flocking flood flooded flooding floodplain floor flooring flop floppy
flora floral floresiensis florin flot flotation flotilla flounder floundered flour flourish flourished flourishes
flourishing flouted flouting flow flowed flower flowerbed flowering flowerpots flowery flowing flown flu fluctuate
fluctuated fluctuating fluctuation fluency fluent fluently fluffy fluid fluidity flung fluorescence fluorescens
fluorescent fluoride fluorine flurry flush flushed flustered flute fluttered fluttering fluvial flux fluxed fluxes fly
flyby flycatcher flyer flying flyover flysch flyway fo foal foam foamed foaming focal focus focused focuses focusing
focussed foe fog foggiest foggy fohn foil foiled fold folded folder folding foliage folio folk folklore follicles follow
followed follower following folly folwarks fomented fomenting fond fondly fondue font fontes food foodstuffs fool fooled
fooling foolish foolitch foot footage football footballers footballing foothills foothold footing footman footmen
footnote footprint footsteps footwear foppery for forage foragers foraging foramina foray forbade forbid forbidden
forbidding force forced forceful forcefully forcible forcibly forcing fore forearm forebears forebrain forecast
foreclosed foreclosure forecourt forefathers forefront forego forehead foreign foreigner foreignness foreknowledge
foreland forelimb foremost forenames forensic forepart forepaws forerunner foresaw foresee foreseen foreshadowed
foreshore foresight forest forestall forestation forested forestry foretell foretold forever foreword forfeit forfeited
forfeiture forgave forge forged forgery forget forgetful forgetting forgive forgiven forgiveness forgiving forgo forgot
forgotten fork forlorn form formal formaldehyde formalised formalism formalist formality formalization formalize
formalized formally format formate formation formative formatted formatting formed former formerly formic formidable
forming formula formulae formulaic formularies formulary formulate formulated formulating formulation forsake forsaken
forsooth fortepiano forth forthcoming forthwith forties fortification fortified fortify fortis fortnight fortnightlies
fortress fortresses forts fortuitous fortunate fortunately fortune forty forum forward forwarded forwarding foss fossil
fossilization fossilized foster fostered fostering fought foul found foundation foundational founded founder foundered
founding foundry foundthat fountain four fourteen fourteenth fourth fowl foxes foxy fractal fraction fractional
fractious fracture fractured fragile fragment fragmentary fragmentation fragmented fragrance fragrant frame framed
framers framework framing franca franchise francophone francs franeleros frankincense fraternal fraternities fraternity
fraud fraudulent free freed freedmen freedom freehold freeing freelance freely freenets freer freest freestanding
freestone freeware freeway freeze freezer freezing freight freighter frenzied frequencies frequency frequent
frequentative frequented frequently fresco frescoes fresh freshly freshman freshmen freshness freshwater friar friary
frication fricative friction fried friend friendlies friendliness friendly friendship friendsthought fries friezes
frigate frigatebirds fright frighten frightened frightening frightful frightfully fringe frisky frita frizzling fro frog
frolicksome from front frontal frontbench frontier fronting frontlet frontline frontman frontmost frost frosted frosty
froth frown frowned frowning froze frozen fructose frugal frugality frugally frugivores fruit fruitful fruiting fruition
fruitless frustrate frustrated frustrating frustration frying ft ftp fuel fueled fuelled fuerit fugitive fugue fulfil
fulfill fulfilled fulfilling fulfillment fulfilment full fuller fullest fully fun function functional functionalism
functionality functionally functioned functioning fundamental fundamentally funded funding fundraiser fundraising funds
funeral funerary fungal fungi fungicides fungtion fungus funicular funk funky funnel funneling funny fuori fur furbished
furious furiously furnace furnish furnished furnishes furnishing furniture furrows further furthered furthering
furthermore furthest fury fuscus fuse fused fuselage fusible fusing fusion fusional fuss futile future futuristic fuzes
fuzz fuzzy fyrd gable gad gag gaily gain gained gaining gait galactose galaxies galaxy gale gall gallant gallantry
galleons galleries galleys gallium gallon gallop gallopavo galloped gallows gallus galvanic galvanization galvanize
galvanized galvanizing gambling game gamelan gameplay gamer gametes gametophyte gaming gamma gamos gander gang ganglia
ganglion gap gaping gapless garage garb garbage garden gardener gardening garland garlic garment garner garnered garret
garrison garrisoned gas gaseous gases gasoline gasping gassed gassing gastric gastrin gastro gastrointestinal gastronomy
gastropub gastrula gate gatehouse gateway gather gathered gatherers gathering gaucho gaudily gauge gauging gauntleted
gauze gave gay gaydar gaze gazed gazing gear geared gearless geese geet gem geminated gemmule gendarmerie gender
gendered gene genealogiae genealogical genealogies genealogy genera general generale generalised generalists generality
generalization generalize generalized generalizing generally generate generated generating generation generative
generativists generator generic generically generosity generous genetic genetically geneticist genital genitalia
genitive genius geniuses genocide genome genomic genotype genotypic genre genteel gentian gentiles gentilic gentle
gentleman gentlemen gentleness gently gentrification gentrified gentry gentrymen genuine genuinely genus geo geocentric
geodesic geographer geographic geographical geographically geographies geography geologic geological geologically
geologist geology geometric geometrical geometries geometry geopolitical geostationary geostrategic geothermal germ
germanium germanization germinated germination gestate gestation geste gesture get getaway getting ghapama ghetto
ghettoisation ghost ghosting ghostly giant gibbet giblets gift gifted gigantic gigantism gigs gilded gilding gills gilt
gimmick gin ginning gipfel giraffe girdle girdleful girl girth give given giving gizzard glacation glacial glacialis
glaciated glaciation glacier glad gladiator gladiatorial gladly gladness glam glamorous glamour glance glanced glancing
gland glandular glare glared glaring glass glasses glassmaking glassy glaze glazed glazing gleam gleamed gleaming glee
gleeful gleefully glial glide glided glideslope gliding glimmer glimmering glimpse glimpsed glissando glistened
glistening glitches glittered glittering global globally globe gloom gloomy gloried glories glorified glorify glorious
glory gloss glossy glottal glove glow glowed glowing glowworm glucagon glucocorticoids gluconate gluconeogenesis glucose
glue glued glutamate gluten glycemic glycerol glycogen glycol glycoproteins glyph glyphosate gnats gnawing gnetophytes
go goaded goal goalkeeper goalposts goalscorer goat gobbled goblet goblin goddess goddesses godfather godmother gods
godwit goers goes going goiter gold golden goldfish golf golfer golfing goloshes gompas gonads gone gong gonna good
goodbye goodly goodness goodwill goose gooseberries gooseherd gor gorge gorgeous gorgorad gorillas gorse gosling gossip
gossypol got gotten gourd gourmet gout goverment govern governance governatorate governed governement governemnt
governing government governmental governor governorate governorship gown grab grabbed grace graced graceful gracefully
gracious graciously grad gradation grade graded graders gradient grading gradual gradualism gradually graduate graduated
graduating graduation graeca graft grain gram grammar grammarians grammatical grammatically gramophone granaries
grandchild grandchildren granddaughter grander grandest grandeur grandfather grandiose grandmaster grandmother grandpa
grandparent grandson granite granny grant granted grantees granting granular granules granuloma grape graph grapheme
graphic graphical graphically graphite grappled grappling grasp grasped grasping grass grasses grasshoppers grassland
grassroots grassy grateful gratify gratitude grave gravel gravely graven graveyards gravitate gravitational gravity
grays graze grazed grazers grazing grease greased great greater greatest greatly greatness grec greed greedily greedy
green greener greenery greenest greenhouse greenish greenness greenstone greenware greet greeted greeting gregarious
grenade grew grey greyhounds greylag grid griddle grief grievances grieve grieved grieving grievous grievously griffin
grilled grimacing grimly grimmest grind grinders grinding grinning grip gripping griseus gristmills gritty grizzled
groan groaned groaning groceries grocery groin groom groomed grooming groove grooved groped gross grossed grossing
grotesque grotto grottoes ground groundbreaking grounded grounding groundless groundnut groundwater groundwood
groundwork group grouped grouping grouse groves grow growers growing growl growling grown growth grubs grudges gruel
gruesome grumble grumbled grunge grunt grunting guanine guano guans guarantee guaranteed guaranteeing guarantor guard
guardant guarded guardian guardianship guarding gude guerilla guerre guerrilla guess guessed guesses guest guidance
guide guided guideline guiding guild guilder guillemot guillotine guilt guilty guineafowl guineas guise guitar guitarist
gull gumbe gun guna gunboat gunfire gunmen gunner gunnery gunpowder gunshot gunsight guntiino gurun gusts gut gutted
gutter guys gym gymastics gymnasium gymnast gymnastic gymnists gymnosperms gynecomastia gynephilia gypsum gyromagnetic
gyroscopic gyrus ha habeas habiliments habilis habit habitable habitat habitation habitual habitually hacker hacking had
hadith hadn hae haemophilia haemophiliac hag hagfish haggling hagiography hail hailed hailing hair haircut hairstyle
hairy halakha halakhic halal haleem half halfway halide halite hallmarks halloo hallooing halls halobacteria halogen
halt halted halter halting halved halves ham hamburgers hamelii hamlet hammer hammerbeam hammered hammering hamper
hampered hand handball handbook handcrafts handed handful handguns handheld handicap handicraft handing handkerchief
handle handled handler handling handmade handover handrails handshake handsome handsomely handsomer handsomest handstand
handwriting handwritten hang hangars hanged hangin hanging hangul hanja hapend haplodiploidy haplogroup haploid
haplotype happen happened happening happier happiest happily happiness happy har harassed harassing harassment harbinger
harbored harboring harbors harbour harbouring hard hardback hardcore harden hardened hardening harder hardest hardiness
hardliner hardly hardness hardship hardware hardwired hardwood hare harm harmed harmful harming harmless harmonic
harmonies harmonious harmoniously harmonization harmonize harmony harnessed harp harpastum harpist harpsichord harriers
harsh harsher harshest harshly haruspex haruspices haruspicy harvest harvested harvesting hasn hast haste hasten
hastened hastening hastily hasty hat hatamoto hatch hatchability hatched hatching hatchlings hate hated hateful hath
hatred haughty haul hauled haunch haunt haunted haute have havelis havens having havoc hawala hawk hay hazard hazardous
haze hazel he head headache headed header headgear heading headless headline headlined headliners headlong headmaster
headphones headquartered headquarters headroom headset headstock headwaters heal healed healer healing health healthcare
healthful healthier healthiest healthy heap heaped hear heard hearing hearse heart heartbeat heartburn hearth heartily
heartland heartwood hearty heat heated heather heating heaven heavenly heavenwards heavier heaviest heavily heaving
heavy heavyslumber heavyweight hectare hedge hedgehogs hedonism heed heeded heeding heel hefty hegemon hegemonic
hegemony heifer height heighten heightened heir heiress held helicopter heliocentric heliometer helipad heliport helium
helix hellfire helm helmet help helped helper helpful helping helpless hemagglutinin hematite hemicellulose
hemimetabolous hemisphere hemline hemlock hemmed hemoglobin hemolymph hemolytic hemp hems hen hence henceforth henna
hepatitis hepatonic heqin her heralded heraldic heralding heraldry herbaceous herbal herbalist herbicides herbivore
herbivory herbs herd herded herding herdsman herdsmen here hereditary heredity heresies heresy heretic heretical
heritable heritage hermaphrodites hermaphroditism hermeneutic hermit hermother hero heroes heroic heroin heroine heroism
herons herpes herring herself hesitancy hesitant hesitate hesitated hesitation het heteroatoms heterodox heterogeneity
heterogeneous heteronormative heterosexual heterosexuality heterotrophic heterozygosity heuristic hewed hewn
hexafluoride hexagonal hexameter heyday hiatus hibernate hibernated hibernation hickories hickory hid hidden hide
hideous hiding hierarchical hierarchically hierarchies hierarchy hieroglyph hieros high higher highest highlands
highlight highlighted highlighting highly highroad hightened highway hijacked hijackers hijacking hiking hill hillock
hillside hilltop hilly him himself hind hindbrain hinder hindered hindering hindgut hindmost hindquarter hindrance
hindsight hinge hinged hinnie hint hinted hinterland hinting hip hippocampal hippocampi hippocampus hippopotamus
hiragana hire hired hirelings hiring hirsutum his hissed hissing histamine histone historian historic historica
historical historically historicism historicity histories historiographers historiography historique history hiswife hit
hitch hither hitherto hitting hizb ho hoard hoarse hoarseness hobbies hobbled hobbling hobbyists hoc hockey hog hoist
hoisted hoistway hold holder holding holdingout holdouts holdover hole holiday holidaying holiness holistic hollow
hollowed hollowgreen holography homage home homebrewing homegrown homeland homeless homelessness homely homemade
homeostasis homeported homesick homestead hometown homeward homicide homing hominid homogeneous homogenization
homogenizing homologies homologous homologs homomorphisms homophones homosexual homosexuality honed honest honestly
honesty honey honeyguides honeymoon honor honorable honorary honored honorifics honoring honorum honour honoured hooded
hoofs hook hooked hooking hooliganism hoop hooves hop hope hoped hopeful hopeless hoping hopped hopping hora horizon
horizontal horizontally hormonal hormone horn horned hornets hornworts horribilis horrible horrid horrific horrified
horror horse horseback horsedealers horseman horsemarket horsemen horsepower horseshoe horticultural horticulture
hospices hospitable hospitality hospitalized hospitals host hostage hosted hostelries hostile hostilities hostility
hosting hot hotbed hotel hotly hotspot hotter hottest hound hounded hour hourly house housed household householder
housekeeper housekeeping housemaster housework housing hove hover hovering how however howl howled howling hrvatska http
hub hubbub huckster huddled hue hug huge hugely hugging huldra hull hum human humani humanism humanist humanistic
humanitarian humanitas humanitatis humanities humanity humankind humble humbler humbugging humid humidity humiliated
humiliating humiliation humility humma hummed humming hummingbird humor humoral humored humorous humour hun hundred
hundredfold hundredweights hung hunger hungrier hungry hunt hunted hunter huntin hunting huntsman huntsmen hurdle
hurdling hurdy hurl hurlant hurle hurled hurly hurricane hurried hurriedly hurry hurrying hurt hurting husband husbandry
hut huxleyi huzzaing hybrid hybridisation hybridization hybridized hydralazine hydrated hydration hydraulic hydride
hydro hydrocarbon hydrochloric hydrocracking hydrodynamic hydroelectric hydroelectricity hydrofoil hydrogen hydrogenases
hydrographer hydrology hydroplane hydropower hydrostatic hydrothermal hydroxide hyena hygiene hygienic hygroscopic hymn
hymnody hyparchetype hype hyper hyperactivity hyperarid hyperbolic hyperboloid hyperdulia hyperinflation
hyperinsulinemia hyperlinks hypersensitivities hypertension hyphen hyphenated hypnosis hypnotic hypochondriasis
hypodescent hyponatremia hypothalamic hypothalamus hypotheses hypothesis hypothesised hypothesized hypothetical
hypothetically hypoxia hysteresis hysteria ibex ibn ice icebergs icon iconic iconoclasm iconoclastic iconographic
iconography icy idea ideal idealism idealist idealistic idealized ideally ideaology idenity identical identically
identifiable identification identified identifier identifies identify identifying identities identity ideograms
ideographs ideological ideologically ideologies ideologue ideology idiom idiosyncrasies idiosyncratic idle idling
idolatrous idolatry idols if ignite ignited ignition ignorance ignorant ignore ignored ignoring ijazat ijtihad ill
illative illegal illegally illegitimate illicit illiteracy illiterate illness illnesses illuminate illuminated
illuminating illumination illusion illusionism illusive illusory illustrate illustrated illustration illustrative im
image imaged imagery imaginable imaginary imagination imaginative imagine imagined imaging imago imbalance imbued
imitate imitated imitating imitation imitators immaterial immature immaturity immeasurable immediacy immediate
immediately immemorial immense immensely immersed immersion immigrant immigrate immigrated immigrating immigration
imminent imminently immobile immobilised immoral immorality immortal immortalised immortality immune immunities immunity
immunization immunoassays immunodeficiency immunodeficient immunological immunologist immunology immunosuppressed
immunosuppression immutability immutable imp impact impacted impacting impactor impair impaired impairment impart
imparted impassable impatience impatient impatiently impeach impeached impeachment impedance impede impeded impediment
impeding impending impenetrable imperative imperfect imperfection imperfective imperial imperialism imperialist imperium
impermanent impermeable impersonal impervious impetuously impetus impiety impious implacable implanted implement
implementation implemented implementers implementing implicated implicates implicating implication implicit implicitly
implied implies implore implored implosion imply implying import importance important importantly importation imported
importer importing impose imposed imposing imposition impossibility impossible impostor impotent impoverished
impractical imprecise impregnable impregnated impressed impression impressive impressively imprint imprinted imprison
imprisoned imprisoning imprisonment improbable improper improperly impropriety improve improved improvement improving
improvisation improvisatory improvise improvised impudent impugn impulse impunity impure impurities in inability
inaccessible inaccuracy inaccurate inactive inadequate inadequately inadmissible inadvertently inafa inalienable
inappropriate inappropriately inasmuch inattentive inaudible inaugural inaugurated inauguration inborn inbreeding
incandescent incantation incapable incapacitate incapacitated incapacity incarcerated incarceration incarnate
incarnation incendiaries incendiary incense incensed incentive inception incessant incestuously inch inches incidence
incident incidental incidentally incipient incited incitement inclement inclination inclined include included including
inclusion inclusive incoherent income incoming incompatibility incompatible incompetence incompetent incomplete
incompletely incompleteness inconclusive incongruity inconsistencies inconsistency inconsistent inconspicuous
inconvenience inconvenient incorporate incorporated incorporating incorporation incorporeal incorrect incorrectly
increase increased increasing increasingly incredible incredibly increment incremental incubated incubating incubation
incubator incumbent incunabula incur incurable incurred incurring incursion indebted indebtedness indecision indecisive
indeed indefensible indefinite indefinitely indelible indemnity indented indentured independant independence independent
independently indescribable indestructible indeterminate index indexes indicate indicated indicaters indicating
indication indicative indicator indices indicted indictment indie indifference indifferent indifferently indigenous
indigestible indignation indigo indirect indirection indirectly indiscernibles indiscriminate indispensable indisputable
indistinct indistinguishable indium individual individualism individuality individualized individually individuation
indivisible indoor induce induced inducement inducer inducing inductance inducted inductee induction inductive
inductivist inductor indulge indulged indulgence industrial industrialisation industrialised industrialist
industrialization industrialized industrially industries industrious industry inedible ineffective ineffectiveness
ineffectual inefficiency inefficient inelastic ineligible inept inequalities inequality inequities inerrancy inerrant
inert inertia inertial inertness inescapable inestimable inevitable inevitably inexhaustible inexorable inexorably
inexpensive inexperience inexperienced inexplicable inextricably infallibility infallible infamous infamously infamy
infancy infant infantry infarction infatuation infect infected infecting infection infectious infer inference
inferential inferior inferiority inferred infertile infestation infested infield infielder infiltrating infiltration
infinite infinitely infinitive infinity infirm inflamed inflammation inflammatory inflatable inflated inflating
inflation inflationary inflected inflection inflectional inflexible inflexional inflict inflicted inflicting inflow
influence influenced influencing influential influenza influx influxes info inform informal informally informant
information informational informed informing infraclasses infraction infrared infrastructural infrastructure infrequent
infrequently infringe infringed infringement infringer infringing infuriated infused infusion ingenious ingenuity ingest
ingested ingesting ingestion ingrained ingredient inhabit inhabitant inhabitation inhabited inhabiting inhalation
inhaled inhaler inhaling inherent inherently inherit inheritable inheritance inherited inheriting inhibit inhibited
inhibiting inhibition inhibitory inhospitable inhuman inhumane inimitability initial initialism initialization initially
initiate initiated initiating initiation initiative initiatory inject injected injecting injection injective injunction
injure injured injuries injuring injury injustice ink inker inkhundla inkjet inlaid inland inlet inline inmate inmost
inn innate inner innermost inning innkeeper innocence innocent innocuous innovate innovated innovating innovation
innovative innovator innovatory innumerable inorganic inpainting inpatient input inquest inquire inquired inquiries
inquiring inquiry inroads inrush insanity inscribed inscription insect insectes insecticide insectivores insectivorous
insectum insecure insecurity insei insensitive insensitivity insentient inseparable insert inserted inserting insertion
inshore inside insidious insight insignia insignificant insist insisted insistence insistent insisting insofar insoluble
insolvency insomnia inspect inspected inspecting inspection inspector inspiration inspire inspired inspiring
instabilities instability install installation installed installer installing installments instance instant
instantaneous instantaneously instantiated instantly instated instead instigate instigated instigation instigators
instill instinct instinctive instituted institutes instituting institution institutional institutionalised
institutionalized instruct instructed instructing instruction instructional instructive instructor instrument
instrumental instrumentalism instrumentalists instrumentation insubordination insufficient insular insulate insulated
insulating insulation insulative insulator insulin insult insulted insulting insurance insure insurgency insurgent
insurrection int intact intake intangible integer integral integrate integrated integrating integration integrator
integrity intellect intellectu intellectual intellectually intelligence intelligent intelligentia intelligentsia
intelligibility intelligible intend intended intending intense intensely intensification intensified intensify
intensifying intensities intensity intensive intensively intent intention intentional intentionality intentionally
intently inter interact interacted interacting interaction interactionism interactive intercede intercellular intercept
intercepted intercepting interception interceptor intercession intercessor interchange interchangeable interchangeably
interchanged intercity intercollegiate intercommunal interconnected interconnectedness interconnection interconnects
interconversion intercourse interdependence interdependent interdict interdiction interdisciplinary interest interested
interesting interface interfere interfered interference interfering interferon interframe intergender interglacial
intergovernmental interim interior interjection interlaced interlanguage interleague interleaved intermarriage
intermarried intermediaries intermediary intermediate intermedio intermetallic intermingled intermingling intermittent
intermittently intermixed intermixing intern internal internalized internally internation international
internationalization internationally interned internet internship interoperability interparliamentary interpersonal
interplanetary interplay interpret interpretation interpreted interpreter interpreting interpretive interquartile
interracial interred interrelated interrelation interreligious interrogation interrogative interrupt interrupted
interruption intersected intersecting intersection intersects interspecies interspecific interspersed interstate
interstellar interstices interstitial intertribal intertwined interval intervene intervened intervening intervention
interview interviewed interviewer interwar interwoven intestinal intestine intimacy intimate intimated intimately
intimidate intimidated intimidating intimidation into intolerance intolerant intonation intoxicated intoxication intra
intracellular intracity intractable intraframe intraguild intransigence intransitive intraspecific intravenous
intricacies intricate intriguing intrinsic intrinsically introduce introduced introducing introduction introductory
introgression intromission introns introspection introspective intruder intruding intrusion intrusive intuition
intuitive intuitively invade invaded invader invading invaginates invagination invalid invalidate invalidated invaluable
invariably invariance invariant invasion invasive invent invented inventing invention inventiveness inventor inventory
inverse inversely inversion invertebrate inverted inverter invertibility invertible invest invested investigate
investigated investigating investigation investigative investigator investigatory investing investiture investment
investor invincibility invincible inviolability invisible invitation invite invited inviting invocation invoke invoked
invoking involded involuntary involve involved involvement involving invulnerable inward inwardly io iodine ion ionic
ionization ionosphere ira ire iron ironclad ironed ironic ironing irony irradiated irradiation irrational irreconcilable
irregular irregularities irregularly irrelevant irreligious irrespective irresponsible irreversible irreversibly
irrevocable irrevocably irrigated irrigation irritable irritated irritation irruptions irruptive is ischemia island
islanders islet isn isoglosses isolate isolated isolating isolation isolationism isolationist isomers isomorphic
isoniazid isothermal isotope isotopic isotropic issuance issue issued issuing isthmus it italics itbehoved item
iteration iterative itinerant itself ivories ivory iz jaar jacanas jackeen jacket jackrabbit jade jagged jaguar jail
jailed jam jamb jammed jamming jar jargon jat jatu javelin jaw jays jazz je jealous jealously jealousy jeans jeer jeered
jellabiya jellies jelly jellyfish jen jeopardy jerk jerking jerseys jest jesting jet jetties jetty jewel jewellery
jewelry jihad jij jingle jingling jito jizya jnana jnd jo job jobless jockeys jocks join joined joining joint jointed
jointly joke joked joking jokingly jolly jolting joshi joule journal journalism journalist journalistic journey
journeyed journeyman joy joyful joyfully joyous joystick judge judged judgement judging judgment judiasm judicial
judiciary judo jug juice juicy juke jukebox jukeboxes jumbotron jump jumped jumper jumping junco junction juncture
jungle junglefowl junior juniper junks junta jure juridical juries jurisdiction jurisdictional jurisprudence jurist
jurors jury jus just justice justiciar justification justified justify justifying justlaugh justly jut jute jutting
juvenile juxtaposed juxtaposition ka kaba kabob kaddu kamikaze kana kanji kanun kanungo kaolin karaoke katakana katana
kaw kayfabe ke kebab keel keeled keen keenly keep keeper keeping keepsake kef kelp kennel kens kept kerchief kereru
kerflop kernel kerosene kestrels kettle kettledrums kevlar key keyboard keyhole keyloggers keystone keystrokes khalifat
kheer khorovats kibbutz kick kickback kicked kicker kicking kickoff kickstart kid kidnap kidnapped kidnapping kidney
kilikiti kilims kill killed killer killing kiln kilocalories kilogram kilometer kilometre kilowatt kilt kimono kin kind
kindergarten kindest kindling kindly kindness kindred kinesthetic kinetic king kingdoms kingly kingship kinship kinsman
kiosks kirderanniku kiri kirishitan kiss kissed kisses kissing kit kitchen kitchenware kite kithara kitniyot kittens
kiwis klephtic kleptocracy kleptoparasitism km knapsack knave knee kneel kneeled kneeling knell knelt knew knife
knighted knighthood knightly knights knit knitted knitting knives knob knock knocked knocking knockout knot know
knowable knowest knowing knowledge knowledgeable known knuckle kogel kokako kokuji koofiyad koshari kosher koto koupit
kozane kraft krais kreme krill kupovat la lab label labeled labeling labelled labelling labial labile labor laboratories
laboratory labored laborers laborious labour labourer labyrinth lac lacca lace laced lack lacked lackey lacking
lackluster lacklustre lacquer lacrosse lactase lactating lactic lactose lad ladder ladies ladle lady lag lager laggar
lagged lagging lagoon laicization laid laidlines lain lairs laity lake lakefill lakelet lamb lambasted lambasting lame
lamellar lament lamentation lamented lamentin lamenting lamia laminate laminated laminating lamination lamp lance lanced
land landbirds landed landfall landfill landforms landgraviate landholders landholdings landing landlady landless
landline landlocked landlord landmark landmass landmasses landowner landowning landscape landscaped landscaping landside
landslide lane language langue lantern laouto lap lapis lapped lapse lapsed laptop lard larder lares large largely
larger largesse largest larva larvae larval larynx laser lass lassie last lasted lasting lastly lat latch late
latecomers lately latencies latency latent later lateral laterally latest latewood lath lathe latirostris latitude
latitudinal latrans latria latter lattice lauched laugh laughed laughin laughing laughter launch launched launcher
launches launching laundering laundry laureates laurel lautering lava lavash lavender lavish lavishly law lawful
lawfully lawless lawlessness lawmakers lawmaking lawns lawsuit lawyer lax lay layer layered layest laying layman laymen
layoffs layout layover lazily lazuli lazy leach leached leaching lead leaded leaden leader leadership leadeth leading
leaf leafless leaflet leafy leaguer leagues leak leakage leaked leaking lean leaned leaning leap leaped leaping leapt
learn learned learners learning learnt lease leased leasehold leash least leather leathern leave leaving lectio lecture
lectured lecturer led ledger ledges leech leeches leek leeward left leftist leg legacies legacy legal legalised
legalising legality legalization legalize legalized legally legate legend legendary leggings legibility legionaries
legionary legions legislate legislated legislating legislation legislative legislators legislature legitimacy legitimate
legitimately legitimation legitimization legitimize legitimized legumes leisure lemon lend lender lending length
lengthened lengthening lengthy lengua lenient lenis lenited lens lenses lent lentils leopard leopolds leotards
lepidopteran leprae leprosy leptin leptons lesbian lesions less lessen lessened lessening lesser lesson lest let lethal
lethargy letra letter letterboxed letterboxing lettering letting lettuce level leveled leveling levelled lever leverage
leveraged leveraging levied levies levy lexical lexicalized lexicons liabilities liability liable liaison liangs liars
libation libel liberal liberalisation liberalise liberalised liberalising liberalism liberalization liberalized
liberally liberate liberated liberating liberator libertarian liberties liberty libitum libraries library libre liburna
lice licence license licensed licensee licensing licensure licentia lichen lick licked licking lid lie lied lieu
lieutenant life lifecycle lifeless lifelike lifeline lifelong lifespan lifestyle lifetime lift lifted lifting ligands
ligature light lightand lightbulb lighted lighten lightened lighter lightest lighthearted lighthouses lighting lightly
lightness lightning lightsome lightweight lignified lignin lignite like liked likelihood likely liken likened likeness
liketo likewise liking lilangeni lily limb limbic lime limestone liminal limit limitation limited limiting limousine
limp limped limping linden line lineage lineal linear linearly linebacker lined linen liner lineup linger lingered
lingering lingua linguist linguistic linguistically lining link linkage linked linking lint linters lion lip lipase
lipid liquefied liquid liquidate liquidated liquidation liquidity liquidize liquor lisle liss list listed listen
listened listener listening listing lit lite liter literacy literal literally literary literate literature lithium
lithotrophs litigants litigation litres litter littered little littoral liturgical liturgies liturgy livability live
liveable lived livelihood lively liver liveries liverworts livery livestock living livre lizard ll llama llfx lo load
loaded loader loading loadout loaf loan loaned loanword loath loaves lobbied lobby lobbying lobbyist lobe lobsters local
locale localised localities locality localize localized localizing locally locate located locating location locative
loci lock locked locker locking lockout locomotion locomotive locus locust lodge lodged lodging loft lofty log logarithm
logarithmic logging logic logical logically logician login logistic logistical logistically logo logograms logography
loining lone loneliness lonely lonesome long longed longer longest longevity longing longingly longitude longitudinal
longitudinally longleaf longstanding longtime look looked looking lookit lookout lookround loom loomed looming loop
looped loophole looping loose loosed loosely loosen loosened loosening looser loot looted looting lophophores lopping
lopsided lords lordship lore lose loser losing loss losses lossless lossy lost lot loth lottery lotus loud louder
loudest loudly loudness loudspeaker lounge lountza louse lout love loved lovelier loveliest loveliness lovely lover
loving lovingly low lowbrow lower lowercase lowered lowering lowest lowland lowly loyal loyalist loyally loyalties
loyalty lozenge lu lubricants lubricated lubricates lubrication lucha luck luckily lucky lucrative ludi luggage lulav
lull lumbar lumber lumen luminance luminaries luminescence luminescent luminiferous luminous lump lumped lunar lunch
luncheon lunchtime lung lupus lure lured lurking lush lustily lustrous lute luthier luxuriant luxuries luxurious
luxuriously luxury lycopods lying lymph lymphatic lymphocytes lymphoma lyra lyre lyric lyrical lysosome maal macadam
macaronic macawis mace machinations machine machined machinery machinist macroeconomic macrofossil macron macronutrients
macrophage macroscopic macrosociology macroura macula mad madam madaris madder made madhhab madly madness madolin
madrasa madrasah madrigal mafia magasin magazine magentic magi magic magical magician magister magisterial magistrate
magnate magnesium magnet magnetic magnetically magnetism magnetite magnetized magneton magnetosphere magnificence
magnificent magnificently magnified magnifies magnify magnitude magnoliids magpie magus maharajas mahogany maid maiden
mail mailbox mailed mailing mailship main mainland mainline mainly mainstay mainstream maintain maintained maintaining
maintenance maize maja majestic majestical majesty major majorities majority majorly majuscule make maker makeshift
makeup makhtesh making maktab malabsorption malachite malaise malaria malarial male malevolentia malfeasance malfunction
malfunctioning malice malicious maliciously malignant mall malleable malnourished malnutrition malpractice malt malted
malting maltose malware mamluks mamma mammal mammalian mammillary man mana manage manageable managed management manager
managerial managing mandate mandated mandating mandatory mandible mandocello mandola mandolin mandoline mandolinist
mandolino mandrel mandrills manes maneuver maneuverability maneuvering manga manganese manger mangonel mangrove manhood
manhunt manifest manifestation manifested manifesto manifold maniples manipular manipulate manipulated manipulating
manipulation manipulative manipulator mankind manly manmade manned manner mannerisms mannerly manoeuvre manometer manor
manorial manpower manservant manservent mansion manta mantiq mantis mantle mantra manual manually manufacture
manufactured manufacturer manufacturing manumission manuscript many map maple mapped mapping maquiladoras marathon
marble marched marcher marches marching margin marginal marginalize marginalized marginally marijuana marina marinated
marine mariner marital maritime mark marked markedly marker market marketable marketed marketers marketing marketplace
marking marksman marksmen markup maroon marque marred marriage married marries marrow marry marrying marsh marshalling
marshals marshes marshlands marshy marsupial martial martyr martyrdom martyred marvelled marvellous marvels mas mascot
masculine masculinity mash mashing masjids mask masked masking maspok masquerade masques massacre massacred massacring
masse massed massifs massing massive massively massless massy mast master mastered mastering mastermind masterpiece
mastery masthead mastic mastication mastiff masturbation mat match matchday matched matches matching mate mated material
materialism materialist materialistic materialized materially materiel maternal maternity math mathematical
mathematically mathematician mathematics mating matriarchal matrices matricide matriculate matriculation matrilineal
matrilineally matrimonial matrix matrixed matte matter mattered mattress matua maturation mature matured maturing
maturity maun mauron mausoleum maxima maximize maximized maximum maximus may maybe maybushes mayfly mayhap mayor mayoral
maze me mead meadow meal mean meaning meaningful meaningless meant meantime meantone meanwhile mearing measles
measurable measure measured measurement measuring meat meatpacking mechanic mechanical mechanically mechanisation
mechanism mechanistic mechanization mechanized medal medalist medallions meddle meddled meddling media mediaeval medial
median mediate mediated mediating mediation mediator medical medically medication medicinal medicinalis medicine
medieval mediocre mediocrity meditate meditation medium medleys medrese medulla meer meet meetha meeting megafauna
megalithic megalomaniac megapodes megaspores megawatt meiosis melancholic melancholy melanin melanogaster melatonin
melded mellahs melodeon melodic melodies melodious melodrama melody melon melt melted melting meltwater member
membership membrane memo memoir memorabilia memorable memorandum memorialized memorializes memorials memories
memorization memorize memorized memorizing memory men menace menarche mend mended mendicant mending menhirs meninges
meningitis menstrual menstruating menstruation mental mentality mentally mention mentionable mentioned mentioning mentor
mentoring menu mercantile mercantilist mercenaries mercenary merchandise merchandising merchant merchantmen merciful
mercilessly mere merely merge merged merger merging meringue meristem merit meritorious mermaids merrier merrily
merriment merry mesas mesencephalon mesenteries mesenteron mesentery mesh meshes mesoderm mesothelium mesothorax mess
message messaging messenger mestizo met meta metabolic metabolically metabolised metabolism metabolite metabolized
metachromatic metadata metadeta metal metalized metallic metalliferous metalloids metallurgical metallurgy metalwork
metalworking metamorphic metamorphose metamorphosed metamorphosis metanephridia metaphor metaphorical metaphrase
metaphrasers metaphysical metaphysics metasedimentary metastable metathorax metazoan meteor meteoric meteorite
meteorological meter metering methane methanol methanotrophic method methodological methodologies methodology methyl
methylene metonym metre metric metrical metrically metrication metrique metro metrology metropole metropolis
metropolitan mettle mevastatin mewed mexicanus meze mi mica mice micro microbe microbial microbiology microbrew
microbreweries microbrewery microchips microclimates microcolonies microcompartments microeconomics microfilm
microfilmed microgroove microinjuries micrometers micronutrients microorganism microphone microphonic microprocessor
microscope microscopic microscopist microscopy microstrip microstructure microvilli microwave mid midair midbrain midday
middle midfielders midges midget midgut midnight midpoint midrange midseason midst midwestern midwifery midwinter
midwives might mightily mighty migrant migrate migrated migrating migration migratory mil mild milder mildest mildly
mile milestone milieu militancy militant militaries militarily militarism militaristic military militia militiamen milk
milking mill milled millenarian millennia millennial millennium millet millilitre millimeters milling million
millionaires millstone milonga mimic mimicking mimicry mina minaret mind minded mindful minding mindset mine mined
mineral mineralized mineralogy miners mingled mingling mini miniature miniaturized minibus minimal minimalist
minimalistic minimally minimax minimise minimization minimize minimized minimum mining miniseries ministerial ministers
ministries minnow minor minorities minority minstrels mint minted minting minus minuscule minute miracle miraculous
miraculously mired mirror mirrored mirroring mirthful misappropriation misbranded miscalculation miscarriage miscaun
miscegenation mischance mischief mischievous misconception misconduct misdeeds misdemeanor misdemeanours misdoubt miser
miserable miserably misery misfortune misgave misgivings mishandle mishandled mishandling mishap misinformation misjudge
mislabeled mislead misleading mismanagement mismatch mismatches misnomer misrepresent misrepresentation misrepresented
misrule missed misses missile missing mission missionaries missionary misspelling missteps mist mistake mistaken
mistakenly mistaking mistook mistranslation mistreated mistreatment mistress mistresses mistrust misunderstanding
misunderstood misuse mites mitigate mitigated mitigating mitochondria mitochondrial mitosis mitrailleuse mitzvah mix
mixed mixes mixing mixture mlecchas mnemonic mo moaned moaning moas moat mob mobbing mobile mobilisation mobilise
mobilised mobility mobilization mobilize mobilized mobilizing moccasins mock mocked mockery mocking mockingbirds
mockingly modalities modality mode model modeled modeling modelled modelling modem moderate moderated moderately
moderating moderation moderator modern modernisation modernise modernised modernising modernism modernist modernity
modernization modernize modernized modernizers modernizing modest modestly modesty modification modified modifier
modifies modify modifying modular modulate modulated modulating modulation modules modulo modulus mogul moidhering moist
moisture moksha mola molar molasse mold molded moldy mole moleben molecular molecule mollified mollify molluscs mollusks
molt molten molting molybdenum mom moment momentary momentous momentum monads monarch monarchic monarchical monarchies
monarchists monarchy monasteries monastery monastic monasticae monasticism monaterism monatomic monaural monetarism
monetary monetisation money moneylenders mongoose monies moniker monism monist monistic monitor monitored monitoring
monk monkey mono monocarbide monocentric monochromatic monochrome monocot monocrop monoculture monody monogamous
monogastric monograph monoid monolingual monomers monophonic monophyletic monopole monopolies monopolistic monopolize
monopolized monopoly monosyllabic monotheism monotheistic monotonous monotony monotreme monounsaturated monoxide monsoon
monsoonal monster monstrous montage montane month monthly monument monumental mood moon moonlight moonlit moonshine moor
moored moorland moose moot mooted moraines moral morale morality morally moratorium more moreover moribund mornin
morning morphed morpheme morphine morphological morphologies morphologist morphology morphophonological morphophonology
morphosyllabic morrow morsel mortal mortality mortally mortar mortgage mortial mortification mortified mosaic mosaicist
mosque mosquito mosquitoes moss mosses mossy most mostly motels motets moth mother motherboard motherland motherless
mothership motif motile motion motioned motionless motivate motivated motivation motivational motive motor motorcycle
motorcyclists motoring motorised motorists motorized motorsport motorway motte motto motu mould moulding moult moulted
moulting mound mountain mountaineering mountaineers mountainous mounted mounting mounts mourn mourned mourner mournful
mournfully mourning mouse moussaka moustache mouth mouthful mouthparts moutonnee movable move moved movement mover movie
moving mowing mozzarella mpoulgari much mucus mud mudbrick muddy mudslides muffins muffled mufti mug muggy mulatto
mulberry mule muleteer multi multibillion multicellular multicultural multidimensional multielectrode multiethnic
multifaceted multifamily multifarious multilateral multilevel multilingual multimedia multimillion multimodal
multinational multipath multiphase multiplayer multiple multiplication multiplicity multiplied multiply multiplying
multipoint multipurpose multiracial multispectral multitasking multitude mumbo mummies mummified mumps mundane municipal
municipalities municipality municipally munitions munus mural murder murdered murderer murdering murderous murga
murmured murmuring murre muscle muscular musculature museums mush mushairas mushrooms music musical musically musican
musician musika musing musket muslin mussel must mustard muster mustered mustn mutant mutate mutation mutches mute muted
muticultural mutilated mutilation mutineers mutinied mutinies mutinous mutiny mutliracial muttered muttering mutton
mutual mutualism mutualistic mutually muzzle my mycelia mycobacteria mycobacterial mycolic mycorrhizal myelination mylar
myocardial myogenic myriad myrrh myself mysteries mysterious mystery mystic mystical mysticism myth mythic mythical
mythological mythology mythos nada nadir nae nag nagging naginata nail nailed naive naked name named nameless namely
nameplate namesake naming nanocrystals nanotechnology nanum naos nap naphtha nappe narcotics narrated narrates narration
narrative narrator narrow narrowband narrowed narrower narrowest narrowing narrowly narthex nasal nascent naskh nasty
natal natatorium nation national nationale nationalised nationalism nationalist nationalistic nationalities nationality
nationalization nationalize nationalized nationalizing nationally nationhood nationwide native natively natural
naturalised naturalism naturalist naturalistic naturalized naturally nature naturelle naught naughty nausea nautical
naval nave navies navigable navigate navigating navigation navigational navigator near nearby neared nearer nearest
nearing nearly neat neatly neccessary necessarily necessary necessitated necessitates necessitating necessities
necessity neck necklace neckties necrosis necrotic nectar nectarines nectarivores need needed needful needing needle
needn needy neerlandistiek negars negate negation negative negatively neger neglect neglected neglecting negligence
negligible negotiate negotiated negotiating negotiation negotiator negro neighbor neighborhood neighboring neighbour
neighbourhood neighbouring neighed neither nematode nemerteans nemesis neo neoclassic neoclassical neoclassicism
neocortex neodymium neologism neon neonates neopositivists neorealist nephew nepotism neptunium nerve nervosa nervous
nest nesters nesting nestled net netting nettles network networked networking neural neuroanatomy neurobehavioral
neurobiological neurobiology neurogenesis neuroimaging neurological neurology neuromodulator neuron neuronal
neurophysiologists neurophysiology neuroscience neuroscientists neurotic neuroticism neurotransmitter neurotrophic
neuter neutral neutralised neutralism neutrality neutralize neutralized neutralizing neutrino neutron neutrophils never
nevertheless new newborn newcomer newer newest newfriend newline newly newscast newspaper newsstand newsweekly next
nibbled nibbling nice nicely niche niched nickel nickname nicknamed nicotine nictitating niece niet nigh night nightclub
nightfall nightingale nightjars nightlife nightly nighttime nihil nihilo nimble nimbly nine nineteen nineteenth ninety
ninth nip nisi nitrate nitric nitride nitrogen nitrogenous no nobile nobilitas nobilities nobility noble nobleman
noblemen nobler noblest noblewomen nobody nociceptor noctule nocturnal nocturnes nod nodded nodding node noir noise
noised noiseless noiselessly noisy nomad nomadic nomenclature nominal nominalists nominally nominate nominated
nominating nomination nominative nominee non noncharter noncommercial nonconformists noncontiguous noncontradiction
noncustodial nondirectional nondiscrimination none nonessential nonetheless nonexistent nonfactor nonfiction
nonfunctional nonhuman nonlinear nonliving nonnegative nonpartisan nonphotosynthetic nonprofit nonrepresentational
nonresonant nonsectarian nonsense nonstandard nonstop nonsupernatural nontrinitarian nonverbal nonviolent noodles noon
nor noradrenaline norepinephrine norm normal normalisation normalise normality normalization normalize normalized
normally normative northeast northeastern northerly northern northerners northernmost northward northwest nose nostalgia
nostalgic nostrils not notability notable notably notated notation notch notched note notebook noted noteworthy nothing
notice noticeable noticeably noticed noticing notification notified notify notifying noting notion notionally notoriety
notorious notoriously notto notum notwithstanding nought noun nourished nourishment nous nouvelles novel novelist
novelization novella novelty novice novo novum now nowadays nowdays nowhere noxious nozzles nuanced nuchal nuclear
nuclei nucleic nucleoid nucleons nucleotide nucleus nude nudged nudity nuisance null nullification nullified nullify
nullius numb number numbered numbering numen numeral numerator numeric numerical numerically numerous nun nunneries
nunnery nurse nursed nursery nursing nurture nurturing nusach nut nutmeg nutria nutrient nutriment nutrition nutritional
nutritionally nutritionism nutritionists nutritious nutritive nuzzled nylon nymphs oak oaken oar oases oath oats
obedience obedient obeisance obelisk obese obesity obey obeyed obeying obituaries object objected objecting objection
objectionable objective objectively objectivity objectors oblasts obligate obligated obligation obligatory oblige
obliged obliging oblique obliterate oblongata obnoxious oboe obscenity obscure obscured obscurity observable observance
observant observation observational observatories observatory observe observed observer observing obsessed obsession
obsidian obsolescence obsolete obstacle obstetric obstinate obstruct obstructed obstruction obstructive obstruents
obtain obtained obtaining obverse obviate obvious obviously occasion occasional occasionally occasioned occult occultism
occupancy occupant occupation occupational occupied occupiers occupies occupy occupying occur occured occuring occurred
occurrence occurring ocean oceanic ocelli ochre octagonal octahedral octave octavo octopus octoroon octoxide od odd
odious odometer odor odour of off offence offend offended offenders offending offense offensive offensively offer
offered offering offical office officeholder officer official officially officiated officio offing offline offloading
offseason offset offshoot offshore offside offspring ofherself oft often ogives ogonek ogre oh oil oilfield oilseeds
ointment okanye okay okla okugatasama ol old olden older oldest oldies oldwomen olfactory oligarchy oligochaetes olive
om ombudsman omega omen omission omit omitted omitting omnidirectional omnipotence omnipotent omnipresence omnipresent
omniscience omniscient omnivore omnivorous on onboard once oncoming one oneness oneself onetime ongoing onion online
onlookers only onomatopoeia onscreen onset onslaught onthe onto ontological ontology onus onward oozing opaque opcode
open opened openeth opening openly openness opera operandi operate operated operatic operating operation operational
operationally operative operator operettas operon opined opinion opioids opisthokonts opium opossum oppidum opponent
opportunistic opportunities opportunity oppose opposed opposing opposite opposition oppositional oppressed oppression
oppressive opsonic opt opted optic optical optically optimal optimality optimally optimises optimism optimistic
optimists optimize optimized optimizing optimo optimum option optional optionally optoelectronic optoisolator optometry
opulence opulent or ora oracle oracular oral orally orange orangutan orator oratorio oratory orbit orbital orbiting
orchard orchestra orchestral orchestrate orchestrated orchestration orchestrator orchids ordained ordeal order ordered
ordering orderliness orderly ordinal ordinance ordinarily ordinary ordination ordynacja ore oregeny organ organelles
organic organically organisation organisational organise organised organiser organising organism organist organization
organizational organize organized organizer organizing organochlorine organocopper organolithium organomagnesium
organophosphates organotrophs organozinc orginal orginally orientation oriented origin original originality originally
originate originated originating origination originator origionally ornament ornamental ornamentation ornamented ornate
orogenesis orogenic orogenies orogeny orphan orra ortho orthodoxies orthodoxy orthographic orthographies orthography
orthohydrogen orthologous orthologs oryx oscillate oscillating oscillation oscillator osmium osmosis osmotic ostensible
ostensibly osteomalacia ostler ostracism ostrich ostriches othe other otherwise otherworldly otsagorgs otter oud ouest
ought ould ounce our ourselves ousel ousted ousting out outages outbreak outburst outcasts outcome outcrops outcry
outdated outdid outdo outdone outdoor outer outermost outfield outfielder outfit outflanked outflow outgassing outgoing
outgrew outgroups outgrow outgrowth outgunned outhanging outhouses outing outlandish outlaw outlawed outlawing outlet
outline outlined outlining outlived outlook outlying outmaneuvered outmoded outnumber outnumbered outnumbering
outpatient outperformed outpost outpouring output outrage outraged outrageous outran outreach outrigger outright
outselling outset outside outsider outskirts outsold outsource outsourced outsourcing outspoken outspread outstanding
outstrip outstripped outward outweigh outweighed outwitted ova oval ovaries ovarioles ovary ovation oven over overall
overarching overboard overcame overcome overcoming overconsumption overcrowded overdraft overdubbed overdubs overdue
overemotional overemphasize overemphasizing overestimate overexposed overfishing overflow overflowing overgrown overhaul
overhauled overhead overhear overheard overheat overheating overjoyed overkill overlaid overland overlap overlapped
overlapping overlay overload overloading overlook overlooked overlooking overlord overlordship overly overnight
overpopulation overpowered overprinted overran overreach overridden override overriding overrule overruled overrun
oversaw oversea oversee overseeing overseen overseer overshadow overshadowed overshoot overshooters oversight overslept
overstated overstating overstepping overstretched overt overtake overtaken overtaking overthrew overthrow overthrowing
overthrown overtly overtones overtook overture overturn overturned overview overweight overwhelm overwhelmed
overwhelming overwhelmingly overzealous oviraptorids ovoviviparous ovulation ovule owe owed owing owl own owned owner
ownership owning ox oxen oxidates oxidation oxide oxidised oxidize oxidized oxidizers oxidizing oxonium oxygen oxygenic
oxytocin oyster ozone pace paced pacemaker pacification pacified pacifism pacify pacing pack package packaged packaging
packed packet packing pad padded paddle paddling paddy padrowling paean paediatric paedomorphosis pagan paganism page
pageantry pagoda paid paideia pail pain pained painful painkillers painless paint painted painter painting pair paired
pairing paklava palace palaeolithic palaeontology palagi palaoa palatable palatal palatalization palatalized palatial
palatine pale paled paleogeographic paleontologist paleontology paleopathologists paler palette palfrey palings
palladium palliative pallidum pallium palm palpitations palps pamphlet pan pancake panchayats pancreas pancreatic panda
pandemic pane panel panentheism pang pangenesis panhandle panic panicked panned panorama panoramic pansexual pantheism
pantheist pantheistic pantheon panting pantograph pantry pants papa papabile papacy papal paper paperback paperfoam
papermakers papermaking paperwork papier papillomavirus papyri papyrologist papyrus par para parabola parabolic
parachute parade paraded paradigm parading paradise paradox paradoxes paradoxical paraelectric paragraph parahydrogen
paralanguage parallel paralleled paralleling paralogous paralysis paralyzed parameter paramilitary paramount paranormal
paranotal parapet paraphrase paraphyletic paraplegia parapodia parasite parasitic parasitical parasitism parasitoid
parcel parched parchment pardon pardoned pardos parenchyma parent parentage parental parentes parentheses parenthood
parenting pares pariah parietal parish parishes parisien parisienne parity parked parking parks parl parlance parley
parli parliament parliamentarian parliamentary parliment parlor parlour parochial parochialism parody parole parousia
parrot parsimonious parsimony parsley parson parsonage part partake partaking parte parted parthenogenesis parthenos
partial partially participant participate participated participating participation participatory participle particle
particpation particular particularity particularly particulate parties parting partisan partition partitioned
partitioning partitive partly partner partnered partnering partnership parton partook partridge partus partway party
pashmina pass passable passage passageways passed passenger passer passerine passes passing passion passionate passive
passively passivity passport password past pasta paste pasteurisation pasteurization pasteurized pastiche pastime pastor
pastoral pastoralism pastoralist pastry pasture pastured patch patched patches patchwork patent patented patenting
paterfamilias paternal paternalistic paternally path pathfinding pathogen pathogenes pathogenic pathological pathologies
pathologist pathology pathway patience patient patiently patina patois patriarchal patriarchs patriation patrician
patrilineal patrilineally patrimony patriotic patriotism patrol patrolled patrolling patron patronage patroness
patronised patronized patronizing patronymic patted patter pattering pattern patterned patty paucity pause paused
pausing pave paved pavement paver pavilion paving paw pawing pawn pay payed payer paying payload payment payroll pea
peace peaceable peaceful peacefully peacekeepers peacekeeping peacetime peach peaches peacock peafowl peak peaked
peaking pealing peals peanut pear pearls peasant peasantry peat pebble peccary peck pecked pecking pectin peculiar
peculiarities pedagogical pedagogy peddling pedestal pedestrian pediatric pediment peep peeped peeping peer peerages
peered peering pegged pegs peinture pejorative pejoratively pellet pelt peltasts pelvis pelycosaurs pen penal penalize
penalized penalties penalty penance penates pence pencil pending pendulum penetrate penetrated penetrating penetration
penetrators penguin penicillin peninsula penis penitential penitentiary pennant penned pennies penny pension pensive
pensively pentatonic pentimenti pentobarbital penultimate people pepper peppered peppermint pepsin peptic peptide
peptidoglycan per peramorphosis perceivable perceive perceived perceiver perceiving percent percentage percentile
percept perceptible perception perceptual perch perchance perched perches perching percipi percussion percussive
perdurantist peremptory perennial perfect perfected perfection perfective perfectly perforated perform performance
performed performer performing perhaps pericardial peril perilous perimeter period periodic periodical periodically
periodisation periodization peripatetic peripheral periphery periphrastic periplasmic peripteral perish perished
peristalsis peristomium peritonitis perjury permafrost permanence permanent permanently permeability permeable permeate
permeated permissible permission permissive permit permitted permitting permittivity permutation pernicious peroxide
perpendicular perpendicularly perpetrated perpetrator perpetual perpetuate perpetuated perpetuating perpetuation
perpetuity perplexed persecuted persecuting persecution perseverance persevere persevered persimmon persist persisted
persistence persistent persisting person persona personage personal personalities personality personalized personally
personification personnel perspective perspectivity perspiration persuade persuaded persuading persuasion persuasive
pertain pertained pertaining pertinent perturbed pervasive perverse peso pessimistic pest pesticide pestilence pet
petals petition petitioned petitioners petrel petrochemical petrol petroleum petted petticoat pettiness petty pewter
phage phagocytosis phagolysosome phagosome phalanx phalli phalluses phantom pharaoh pharmaceutical pharmacists
pharmacology pharmacy pharynges pharynx phase phased phasing pheasant phenobarbital phenolic phenomena phenomenal
phenomenalism phenomenalists phenomenally phenomenological phenomenology phenomenon phenotype phenotypic phenotypical
phenoxy pheomelanin pheromones philanthropic philanthropist philanthropy philological philologist philology philosopher
philosophes philosophic philosophical philosophies philosophy philospher philosphy phishing phlegm phlegmatic phloem
phonautograms phonautograph phone phoneme phonemic phonetic phonetically phono phonograph phonological phonologist
phonology phosphate phosphide phosphor phosphorescent phosphorus photo photocopying photodiode photoelectric
photoelectron photograph photographed photographer photographic photographing photography photomask photon photophone
photoreceptors photoresist photosensitive photosynthesis photosynthetic phototrophic phototrophy photovoltaic phrase
phraseology phrasing phycology phyla phylogenetic phylogenetically phylogenies phylogenomic phylogeny phylum physiatry
physical physicalism physicalist physically physician physicist physics physiographic physiological physiologically
physiologist physiology phytate phytochemicals phytochrome phytoplankton pianist piano pic pick picked picker picking
pickled pickoff pickup pictograms pictorial picture pictured picturesque pidgin pie piece pied pier pierce pierced
piercing piety pig pigeon pigment pigmentation pike pilaf pilasters pile piled pilgrim pilgrimage pili piling pill
pillar pillboxes pillow pilot piloted piloting pin pinafores pinch pinched pinching pine pineapples pinions pink
pinnacle pinned pinning pinny pint pinyin pioneer pioneered pioneering pious pipe piped pipeline piracy pirate pirated
piratical pirating pistachio pistil pistol piston pit pitch pitchblende pitched pitcher pitches pitching piteous pith
pitied pitiful pitifully pitted pitter pituitary pity pityingly pivot pivotal pivoting pixel pizza pl place placebo
placed placeholder placement placenames placenta placental placing placozoans plague plagued plaguing plain plainchant
plainer plainly plaintiffs plaintive plaited plan planar plane planed planet planetary planisphere plank plankton
planned planner planning plant plantain plantation planted planters planting plaque plasma plasmid plaster plastered
plastic plasticity plastids plate plateau plated platen platform plating platinum plats platter platypus platypuses
plausible play playable playback played player playfellows playful playfully playing playlists playmates playoff
plaything playwright plazas plc plea plead pleaded pleading pleasant pleasantly please pleased pleasing pleasurable
pleasure plebeian plebiscite plectrum pledge pledged pledging plenary plenipotentiary plennypennytinchery plentiful
plenty plesiosaurs plethora pleura pleural pliable plight plinth plot plotted plotters plotting plough ploughman plover
plow ploy pluck plucked plucking plucky plug plugged plum plumage plumbing plume plummeted plummeting plump plunder
plundered plundering plunge plunged plunger plunging plural pluralism pluralistic plurality pluricentric plurinominal
plus plutonium ply plying plywood pneuma pneumata pneumatic pneumonia poached poachers poaching pocket podium poem poet
poetess poetic poetically poetry pogrom poignards point pointed pointer pointing pointless poised poisining poison
poisoned poisoning poisonous poked poker poking polar polarisation polarised polarity polarization polarized pole
polemic polemical police policeman policemen policies policing policy policymakers polio polished polishing polite
politely politeness political politically politicans politician politicised politicized politics polities polity polka
poll pollarding polled pollen pollination pollinator polling pollutants polluted polluting pollution polo polonization
pols poly polyandrous polycarbonate polychaete polychlorinated polychrome polycrystalline polyester polyethylene
polygamy polygenism polygonal polygynous polymath polymer polymerase polymeric polymorphism polynomial polyp polypeptide
polyphase polyphenolics polyphenols polyphonic polyphony polyphosphate polyphyletic polyribosomes polysaccharide
polysexual polysilicon polyster polystyrene polysyllabic polytechnics polytetrafluoroethylene polytheism polytheistic
polythermal polyunsaturated polyurethane polyvinyl pom pomegranate pomerium pommel pomp pond ponder pondered pondering
pons pontifex pontiff pontifical pontificate pontifices pony poofs pool poor poorer poorest poorly pop popes poplar
popped populace popular populares popularise popularised popularising popularity popularization popularize popularized
popularizing popularly populas populated populating population populist populous porcelain porch porches porcupines
pores pork pornography porous porphyry porridge port portable portal ported porters portfolio portico portion
portmanteau portrait portray portrayal portrayed portraying pose posed posing posit posited positing position positional
positioned positioning positive positively positivism positron posses possesions possessed possesses possessing
possession possessive possessor posset possibilities possibility possible possibly post postage postal postcolonial
posted poster posterior posteriori posterity postgraduate posthumous posthumously posting postmodern postmodernism
postnatal postpone postponed postpunk postseason postsecondary postulate postulated posture posturing postwar pot
potable potash potassium potato potatoes potency potent potential potentiality potentially potentiation potful potion
potluck potsherd potted potters pottery poultry poulty pounce pound pounded pounding pour poured pouring poverty powder
powdery power powered powerful powerfully powering powerless powerlifting pp ppm practical practicality practically
practice practiced practicers practicing practise practised practising practitioners praetor pragmatic pragmatism
pragmatist prairie praise praised praising prakriti pramanas prancing pranks prasinon pravopis praw pray prayed prayer
praying pre preach preached preacher preaching preadolescence preamble preaspirated preaspiration precaution precede
preceded precedence precedent preceding precession precinct precious precipice precipitate precipitated precipitating
precipitation precipitous precipitously precise precisely precision preclude precluded precocious precomposed
preconceived preconditions precursor predate predated predating predation predator predatory predecessor predestination
predetermined predict predictability predictable predictably predicted predicting prediction predictive predisposition
predominance predominant predominantly predominate predominated predominately predynastic preeminence preeminent preempt
preempted preemptive preemptively preen preening preexisting preface prefect prefectures prefer preferable preferably
prefered preference preferential preferentially preferred preferring prefigured prefix prefixed prefixes prefrontal
pregnancies pregnancy pregnant prehistoric prehistory prejudice prelates preliminary preloaded prelude premarital
premarket premature prematurely premaxillae premiere premiered premiering premise premium prenatal preoccupation
preoccupied preparation preparatoire preparatory prepare prepared preparing preponderance preposition preprocessing
prerecorded prerequisite prerogative presaged presbyter presbyteries presbytery preschool prescribe prescribed
prescription prescriptive preseason presence present presentable presentation presented presenter presentiment
presenting presently preservation preservative preserve preserved preserver preserving preside presided presidency
president presidential presiding presidios press pressed presses pressing pressure pressured pressuring pressurized
prestige prestigious presumably presumed presumption presumptive presumptuous presupposition pretence pretend pretended
pretender pretending pretense pretensions pretext pretrial prettier prettiest prettily pretty prevail prevailed
prevailing prevalence prevalent prevent preventable preventative prevented preventing prevention preventive previous
previously prewar prey preyed preying price priced priceless pricing pricked prickles pride priest priestess priestesses
priesthood priestly prije prima primacy primal primaries primarily primary primate primer primetime primitive
primogeniture primordial primroses primus princedom princely princeps princes princesses principal principalities
principality principally principate principle principled print printed printer printhead printing prion prior prioress
priori priorities prioritize prioritizing priority priory prisms prison prisoner pristine prius privacy privatdozent
private privateer privateering privately privatisation privatised privatization privatized privilege privileged prized
prizes pro proactive probabilities probability probable probably probation probe probing problem problematic
problematically procedural procedure proceed proceeded proceeding process processed processes processing procession
processor proclaim proclaimed proclaiming proclamation proconsul proctodaeum procure procured procurement procuring
procuticle prod prodding prodigies prodigy produce produced producer producible producing product production productive
productivity profane profanity profess professed professing profession professional professionalism professionalization
professionally professor professorship proffesionals proficiency proficient profile profiling profit profitability
profitable profited profiting profound profoundly profusion progenitor progeny prognosis program programing programmable
programme programmed programmer programming progress progressed progresses progressing progression progressive
progressively progressivist prohibit prohibited prohibiting prohibition prohibitive prohibitively project projected
projectile projecting projection projective projectors prokaryotes prokaryotic proletariat proliferate proliferated
proliferating proliferation prolific prolong prolonged promenade prominence prominent prominently promiscuous promise
promised promising promontories promontory promote promoted promoter promoting promotion promotional prompt prompted
prompting promptly promulgate promulgated promulgating promulgation prone prong pronotum pronoun pronounce pronounced
pronouncements pronouncing pronunciation proof proofing prop propaganda propagate propagated propagation propagules
proparoxytone propel propelled propeller propensity proper properly properties property prophecies prophecy prophesied
prophesize prophesized prophesy prophet prophetess prophethood prophetic prophetically proponent proportion proportional
proportionality proportionally proportionate proposal propose proposed proposing proposition propositional propounded
propped proprietary proprietor proprio proprioception propse propulsion proscribed prose prosecute prosecuted
prosecuting prosecution prosecutor prosecutorial proselytising prosody prospect prospective prosper prospered prospering
prosperity prosperous prostaglandin prostate prostitutes prostitution prostomium protagonised protagonist protect
protected protecting protection protectionism protective protector protectorate protein protest protestante
protestations protested protester protesting protestors prothorax protien protist protium protocol proton protonated
protonephridia protoplanetary protoplasmic protostomes prototype protracted protrude protruding protrusions proud
prouder proudest proudly prounouncement prove proved proven provenance proverb proverbial provide provided providence
provider providing province provincia provincial provincially proving provision provisional provisionally provisioning
proviso provocatio provocation provocative provoke provoked provoking prow prowess prowl proximate proximity proxy
prudence prudent prudently pruned prunes pruning psalm pseudo pseudocoelom pseudoproblems psyche psychedelia psychedelic
psychiatric psychiatrist psychiatry psychic psychikon psychoacoustic psychoanalysis psychoanalysts psychoanalytic
psychoanalytical psychodynamic psychological psychologically psychologist psychology psychophysiological psychosocial
psychosurgery psychotherapy pterosaurs pterylae pub pubertal puberty pubescent pubic public publica publically
publication publicised publicity publicize publicized publicizing publicly publish published publisher publishes
publishing pudding puddles pueblo puerperal puff puffed puffing pulaka pull pulled pulling pulmonary pulmonologist pulp
pulping pulpit pulse pulsed pultry pulverized pump pumped pumping pumpkin pun punched punching punctuate punctuated
punctuation punctured pundits punish punishable punished punishes punishing punishment punitive punk punter pup pupa
pupae pupal pupil puppet purblind purchase purchased purchaser purchasing pure purely purer purest purgatory purge
purged purging purification purified purify purifying purity puroresu purple purplish purport purported purportedly
purporting purpose purposedly purposeful purposefully purposely purse pursuant pursue pursued pursuers pursuing pursuit
purview push pushed pushes pushing put putative putatively putting putty puzzle puzzled pygidium pygostyle pyloric
pyramid pyramidal pyre pyrithione pyrometers pyrotechnic python quack quad quadrangle quadrant quadraphonic quadratic
quadrilinear quadrivium quadruple quadrupled quadrupole quaestors quagmire quai quail quake qualification qualified
qualifier qualifies qualify qualifying qualitative qualities quality quandary quanta quantified quantify quantitation
quantitative quantitatively quantities quantity quantization quantize quantized quantum quarantine quare quark quarrel
quarreled quarreling quarrelled quarrelling quarrelsome quarries quarry quarrying quarter quarterback quartered
quarterlies quarterly quartermasters quartets quartiers quarto quartz quasi quasicrystal quatum que queer quell quelled
quelling quench quenched quenching queried queries query querying quest questing question questionable questioned
questioning questionnaire queue qui quick quicker quickest quickly quickness quid quiet quieted quieter quietly
quietness quill quilt quilting quintessentially quipped quit quite quitted quitting quiver quivered quo quorum quota
quotation quote quoted quotient quoting rabbinic rabbinical rabbis rabbit rabble rabies race raced racer racetrack
racial racially racing racism racist rackett racks radar radial radially radiance radiant radiate radiated radiating
radiation radiative radiator radical radicalism radically radii radio radioactive radioactivity radiocarbon radioed
radioisotopes radish radium radius radon rafters rag ragas rage raged ragged raging ragtime raid raided raider raiding
rail railgun railing railroad railway railyards rain rained rainfall rainforest rainiest raining rainless rainwater
rainy raise raised raising raison rake raker rallied rallies rally rallying ram ramifications rammed ramp rampant
ramparts ran ranchers ranching random randomly randomness rang range ranged rangeland ranging rank ranked ranking
ransacked ransom rap rape raped rapeseed rapid rapidly rapper rapport rapprochement raptors rare rarefied rarely rarer
rarest rarities rarity rasa rascal rash raspberries raspberry rat rate rated rather ratification ratified ratify
ratifying rating ratio ration rational rationale rationalise rationalised rationalism rationalist rationality
rationalization rationalize rationally rationed rationing ratites rattle rattled rattlesnake rattling raucous ravaged
ravaging rave raven ravenous raw rawhide rayon rays razed razor re reabsorbed reach reached reaches reaching react
reactance reactants reacted reacting reaction reactionary reactivated reactivation reactive reactivity reactor read
readability readable reader readership readied readily readiness reading readmitted ready reaffirm reaffirmed
reaffirming reagent real realignment realisation realise realised realism realist realistic realistically realities
reality realizable realization realize realized realizing really realm ream reannexation reap reaping reappear
reappearance reappeared reappointment reappropriation rear reared rearguard rearing rearmament rearmed rearming rearmost
rearranged rearrangement reason reasonable reasonably reasoned reasoning reassemble reassembled reassert reasserted
reasserting reassessed reassessment reassigned reassignment reassure reassured reawakening rebel rebelled rebelling
rebellion rebellious rebirth reboot reborn rebound rebounded rebranded rebranding rebroadcast rebuffed rebuild
rebuilding rebuilt rebuke rebuked reburied rebus rebuttal recall recalled recalling recant recanted recapitulation
recapture recaptured recapturing receded receipt receive received receiver receiving recension recent recently
receptacle reception receptive receptor recess recesses recession recessive recharge rechargeable recharging
rechristened recieve recieved reciever recieving recipe recipient reciprocal reciprocally reciprocator reciprocity
recital recitation recite recited reciting reckless recklessness reckon reckoned reckoning reclaim reclaimed reclamation
reclassification reclassified reclassify reclined recognisable recognise recognised recognising recognition recognizable
recognize recognized recognizing recollect recollected recollection recombination recombine recommence recommenced
recommend recommendation recommended recommending recommit reconcile reconciled reconciliation reconciling
reconfiguration reconfirmed reconnaissance reconquered reconquest reconsider reconsidered reconstituted reconstituting
reconstitution reconstruct reconstructed reconstructing reconstruction reconvened record recordable recorded recorder
recording recount recounted recoup recourse recover recoverable recovered recovering recovery recreate recreated
recreation recreational recruit recruited recruiters recruiting recruitment rectal rectangle rectangular rectified
rectifier rectify rectilinear rector rectum recumbent recurrent recurring recursively recyclable recycle recycled
recycling red redaction redbreast redcurrant reddened reddish redecorated redecoration redeem redeemed redeemer redefine
redefined redefining redefinition redemption redeploy redeployed redesign redesignated redesigned redesigning redevelop
redeveloped redevelopment redirected rediscovered rediscoveries rediscovery redistributed redistribution redistricting
redlining redone redox redrawn redress redressing redrew reduce reduced reducible reducing reduction reductionism
redundancies redundancy redundant reechoed reeds reef reefed reel reelected reelection reeled reeling reemerged
reemergence reenactment reentry reestablish reestablished reestablishing ref refaced refectory refer refered referee
refereed reference referenced referencing referenda referendum referred referring reffered refinance refinancing refine
refined refinement refineries refinery refining refit reflect reflectance reflected reflecting reflection reflective
reflectograms reflector reflex reflexes refocused reform reformational reformer reforming reformist reformulated refract
refraction refractive refractor refrain refrained refraining reframing refresh refreshed refreshing refrigeration
refroze refuel refueling refuelling refuge refugee refund refurbish refurbished refurbishment refusal refuse refused
refusing refutation refute refuted regain regained regaining regal regalia regard regarded regarding regardless regency
regenerate regeneration regenerative regent reggae regime regimen regiment region regional regionalism register
registered registering registrar registration registry regnal regnant regression regret regretted regrouped regrow
regular regularised regularity regularly regulate regulated regulating regulation regulative regulator regulatory
regurgitate rehabilitate rehabilitated rehabilitation rehearsal rehydration reign reigned reigning reignited rein
reincorporated reindeer reined reinforce reinforced reinforcement reinforcing reinhardtii reinstate reinstated
reinstatement reinsurance reintegrate reintegration reinterpret reinterpretation reinterpreting reintroduce reintroduced
reintroducing reintroduction reinvent reinvented reinventing reinvention reinvigorate reissue reissued reiterated reject
rejected rejecting rejection rejoiced rejoicing rejoin rejoined rekindle relate related relating relation relational
relationship relative relatively relativism relativistic relativity relaunch relaunched relax relaxation relaxed
relaxing relay relayed release released releasing relegated relegating relegation relent relented relentless relevance
relevant reliability reliable reliably reliance reliant relics relied relief relies relieve relieved reliever relieving
religio religion religiosity religious religiously relinquish relinquished relinquishing reliquaries reloading relocate
relocated relocating relocation reluctance reluctant reluctantly rely relying remade remain remainder remained remaining
remake remark remarkable remarkably remarked remarking remarriage remarried remarry remastered remedied remedies remedy
remember remembered remembering remembrance remilitarized remind reminded reminder reminding reminiscences reminiscent
remit remittance remix remixed remixes remnant remodeled remodeling remodelled remodelling remonstrances remote remotely
remoteness removable removal remove removed removing renal rename renamed renaming rend render rendered rendering
rendezvous rendezvoused rendition renegade renew renewable renewal renewed renewing renounce renounced renouncing
renovate renovated renovation renown renowned rent rental rented renters renting reoccupied reopen reopened reopening
reorder reorganisation reorganised reorganising reorganization reorganize reorganized reorganizing reorientation repaid
repair repaired repairing reparation repast repatriated repay repayment repeal repealed repealing repeat repeated
repeatedly repeater repeating repel repelled repellent repelling repent repentance repentant repented repercussions
repertoire repertory repetition repetitive repetitiveness rephrased replace replaceable replaced replacement replacing
replant replay replenish replenishing replenishment replica replicate replicated replicating replication replied replies
reply replying repo repopulated repopulation report reported reportedly reporter reporting repose repository represent
representable representation representational representative represented representing repress repressed repression
repressive repressor reprimand reprimanding reprint reprinted reprinting reprisal reproach reproached reproaches
reproduce reproduced reproducible reproducing reproduction reproductive reproductively reprogramming reproved reps
reptile reptilian republicanism republics repudiate repudiated repugnant repulsed repulsion repulsive reputable
reputation reputed reputedly request requested requesting require required requirement requiring requisite requisitioned
reradiate reroute rerouted rescind rescinded rescue rescued rescuing research researched researcher researches
researching resemblance resemble resembled resembling resent resented resentful resentment reservation reserved reserves
reserving reservists reservoir reset resetting resettle resettled resettlement reshaped reside resided residence
residency resident residential residing residual residue resign resignation resigned resigning resilience resilient
resin resinous resist resistance resistant resisted resisting resistive resistivity resistor resold resolute resolutely
resolution resolve resolved resolving resonance resonant resonated resonates resonsible resort resorted resorting
resounding resource resourced resourceful respect respectability respectable respected respectful respectfully
respecting respective respectively respiration respiratory respond responded respondents responding responsa response
responsibilities responsibility responsible responsibly responsive responsiveness rest restart restarted restated
restaurant rested restful resting restituted restitution restive restless restlessness restoration restore restored
restoring restrain restrained restraint restrict restricted restricting restriction restrictive restrooms restructure
restructured restructuring result resultant resulted resulting resume resumed resuming resumption resupplied resupply
resurface resurgence resurgent resurrected resurrection resuscitated resveratrol retail retailer retailing retain
retained retainer retaining retake retaken retaking retaliate retaliated retaliation retaliatory retard retardant
retardation retarded retelling retention reticent reticular retina retinue retire retired retirement retiring retook
retort retraced retract retractable retracted retraction retransmitters retreat retreated retreating retrial retribution
retrieval retrieve retrieved retrieving retro retroactive retroactively retrograde retrospect retrospective
retrotransposons retroviral retsina return returned returning reunification reunified reunion reunite reunited reuniting
reusable reuse reused revamp revamped reveal revealed revealing revelation revelers revelry revels revenge revenged
revenue reverberated revered reverence reverenced reversal reverse reversed reversibility reversible reversibly
reversing revert reverted reverting review reviewed reviewer reviewing reviled revise revised revising revision
revisionism revisionist revisit revisited revitalization revitalize revitalized revitalizing revival revivalism
revivalist revive revived reviving revocation revoke revoked revolt revolted revolting revolutionaries revolutionary
revolutionised revolutionized revolutions revolve revolved revolver revolving reward rewarded rewarding rewired rework
reworked reworking rewrite rewritten rhea rheostat rhetoric rhetorical rheumatism rhinitis rhinoceros rhizome
rhizosphere rhyme rhyming rhythm rhythmic rhythmicity rib ribbed ribbon ribosomal ribosome ribozymes rice rich richer
riches richest richly richness rickets rickshaws rid ridden riddle riddled ride rider ridership rideth ridges ridicule
ridiculed ridiculous ridiculously riding rifampicin rife riff rifle rifled riflemen rift rifted rifting rig rigged right
righteous rightful rightly rightsholders rigid rigidity rigidly rigor rigorous rigorously rigour rim rime rind ring
ringed ringing ringleader ringlets ringside rinka riot rioted rioters rioting ripe ripen ripening ripped ripple rippling
rips rise risen risers rising risk risked risky rites ritual ritualised ritualism ritualized ritually rival rivaled
rivaling rivalled rivalling rivalries rivalry riven river riverfront road roadside roadway roam roaming roar roared
roaring roast roasted roasting robbed robber robberies robbery robbing robe robed robot robotic robust robustness roche
rock rockabilly rocked rocker rockery rocket rockhopper rocking rockist rod rode rodent rodeo roe rogue roi role roll
rolled roller rolling rolloff roly romances romanization romanized romantic romantically romp roof roofing roofline
rooftop rookie room roost rooster roosting root rooted rope rosary rose rosettes rosin roster rosy rot rotary rotate
rotated rotating rotation rotational rotavirus rotor rotten rotting rough roughage roughly roughway round roundabout
roundbacks rounded rounding roundly roundoff roundworms rouse roused rousing route routed routine routinely routing
routinized row rowed rower rowing royal royale royalist royally royalties royalty rpm rub rubbed rubber rubbing rubbish
rubble rubella rubia rubies rubric ruby rudder ruddy rude rudimentary rudiments rueful ruffled rugby rugged rugs ruin
ruined rule ruled rulemaking ruler ruling ruller rumble rumbling ruminants ruminates rumored rumors rumour rumoured rump
run runaway rung runic runner running runoff runway rupture ruptured rural rush rushed rushes rushing rust rustic
rustica rustication rustle rustling rusty ruszenie ruthless rycerstwo rye saarte sabotage saboteur sabre sac sacerdotal
sack sackbut sacked sackful sacking sacrament sacramental sacred sacrifice sacrificed sacrificial sacrificing
sacrilegious sacrorum sacrosanct sacrosanctity sad saddened saddle saddled sadly sadness sadomasochism safari safe
safeguard safeguarding safely safer safest safety saffron sagacious sage said sail sailboats sailed sailing sailor
sainthood saintly saints saith sake sakit salad salamanders salaried salaries salary salbutamol sale salesman salient
salination saline salinity saliva salivarium salivary salivation sallied salmon salons saloon salsa salt salted salting
saltpetre saltwater salty salutation salute saluted salvage salvaged salvation salves samba same sameness samisen
sampans sample sampled sampling samsara samurai sanatoria sanctification sanctified sanction sanctioned sanctioning
sanctity sanctuaries sanctuary sand sandals sandgrouse sandpiper sandstone sandwich sandwiched sandwiches sandy sang
sangoma sanitarium sanitary sanitation sanitatis sank sans sap sapiens sapling sapphire sapping sapwood sarcasm
sarcophagus sardines saree sarmatism sarong sash sassafras sat satellite satin satire satiric satirical satirist
satirizing satisfaction satisfactory satisfied satisfies satisfy satisfying satrap satrapy saturated saturation sauce
saucepan saucer sauropods sausage savage savanes savanna savannah save saved saving savor savory savoury savvy saw
sawdust sawmill sawn saxophone say saying scabbard scagliola scalability scalar scalded scale scaled scaling scalp scam
scamp scampered scan scandal scandale scandalize scandalous scanned scanner scanning scant scantiest scanty scapegoats
scar scarce scarcely scarcity scare scared scarf scarlet scarring scathing scatter scattered scattering scavengers
scavenging scenario scene scenery scenic scent scented scepter sceptical scepticism sceptre schedule scheduled
scheduling schema schematic scheme schism schizophrenia scholae scholar scholarly scholarship scholastic scholasticism
school schoolboy schoolchildren schoolgirls schooling schoolmaster schoolmates schoolwork schooner schwa sci science
scientiest scientific scientifically scientism scientist scimitar scissor sclerenchyma sclerites sclerotized scold
scolded scolding sconces scoop scooped scope scorched score scoreboard scored scorer scoring scorn scorned scornfully
scouting scouts scrambled scrambling scrap scrape scraped scraper scraping scrapped scratch scratched scratches
scratching scream screamed screamers screaming screeched screen screened screening screenwriter screw scribal scribe
scrimmage script scripted scriptura scriptural scripture scritto scroll scrotum scrub scrubbed scruff scrupulous
scrutinised scrutinized scrutiny scuba scuffle scuffling sculpted sculptor sculptural sculpture scuplture scurvy scutage
scythe sea seaban seabird seaboard seaborne seafarers seafaring seafood seagoing seal sealant sealed sealer sealing seam
seaman seamen seamless seamlessly seamount seamstress seaplane seaport search searchable searched searches searching
searchlights seashell seashore season seasonal seasonally seasoned seat seated seating seaward seawater seaways secede
seceded seceding secession secessionist secluded seclusion second secondaries secondarily secondary seconded secondhand
secrecy secret secretariats secrete secreted secreting secretion secretive secretly secretory secretprojectrevolution
sect sectarian section sectional sector secular secularise secularism secularization secularized secure secured securely
securing securities security sedate sedentary sediment sedimentary sedimentation sedition seduced seduction see seed
seeded seeding seedless seedlings seeing seek seeker seekest seeking seem seemed seeming seemingly seen seep seeped seer
seeress seest seething segment segmentation segmented segregate segregated segregating segregation seismic seismometer
seize seized seizing seizure sejmik seldom select selectable selected selecting selection selective selectively
selectivity self selfhood selfish selfishly selfishness sell seller selling sellout selves semantic semantically
semester semi semiarid semiconducting semiconductor semifinal seminal seminar seminaries semiochemicals semiotics
semitone semivowel senatorial senators senatus send sender sending senior seniority sensation sensational sensationalist
sense sensed senseless sensibilities sensible sensing sensitive sensitivities sensitivity sensitization sensitized
sensitometry sensor sensory sensu sensual sensuality sent sentence sentenced sentencing sentient sentiment sentimental
sepals separable separate separated separately separateness separating separation separationist separatism separatist
separators seperate seperated sepolcro sepoys seppuku sepsis septa septum sequel sequence sequenced sequencers
sequencing sequential sequentiality sequestering sequitur seracs serai serenades serenading serene serf serfdom
sergeants serial serialization serialized series serif serious seriously seriousness sermon serological serosa serotonin
serpent serpentine servant serve served server service serviced servicemen servicing serving servitude servo
servomechanism sesame session set setae setback setting settle settled settlement settler settling settlment setup seven
seventeen seventeenth seventh seventies seventy sever several severally severe severed severely severing severity sew
sewage sewed sewer sewerage sewing sewn sex sexagesimal sexes sexist sexologist sextuple sexual sexuality sexually sh
shabby shacks shade shaded shadow shadowy shady shaft shaggy shake shaken shaking shaky shale shall shallow shallower
shalt sham shame shamefaced shameful shantytowns shape shaped shaping shards share sharecroppers shared shareholder
shareholding sharia sharing shark sharp sharpen sharpened sharpening sharper sharply sharpness sharpshooters shattered
shattering shave shavings shawl shawm she sheaf shear sheared shearing shearwater sheath sheathed sheathing sheave shed
shedding sheep sheer sheet sheftalia shekel shelf shellac shelled shellfish shelling shells shelter sheltered sheltering
shelves shelving shepherd sheriff shewas shied shield shielded shielding shift shifted shifting shikaris shilling
shimmered shinansha shine shingles shining shinjitai shiny ship shipboard shipbuilding shipment shipped shipping
shipwreck shipyard shire shirt shiso shiver shivered shock shocked shocking shod shoe shoeing shoemaker shoen shofar
shogun shogunate shone shook shoon shoot shooter shooting shootout shop shopkeepers shoppers shopping shore shorebirds
shored shoreline short shortage shortcoming shorted shorten shortened shortening shorter shortest shortfall shortgrass
shorthand shorting shortly shortness shortstop shot shotguns should shoulder shouldered shouldn shout shouted shouting
shove shovel shovelling show showcase showcased showcasing showdown showed shower showing showmanship shown showroom
shramana shrank shrapnel shreds shrew shrewdly shrieked shrieks shrill shrimp shrine shrink shrinkage shrinking
shriveled shrivelled shrouded shrub shrublands shrunk shtetls shudder shugo shunned shunning shunt shut shutdown shutter
shuttered shutting shuttle shy shyness sibling sick sickened sickle sickly sickness side sidearm sideboard sided
sideline sidelining sideload sidewalks sideways siding siege sieve sigh sighed sighing sight sighted sighting sightly
sightseeing sign signage signal signaled signaling signalled signalling signatories signatory signature signed signers
significance significant significantly signified signifies signify signifying signing silence silenced silent silently
silica silicate silicon silk silken silkworm silky sill silly silt silver silverfish silverware silvery similar
similarities similarity similarly similiar simmer simmering simple simpler simplest simpleton simplicity simplification
simplified simplify simplifying simplistic simply simulate simulated simulating simulation simulator simulcast
simultaneity simultaneous simultaneously simvastatin sin since sincere sincerity sine sinew sinful sing singed singer
singing single singled singly singular singularity sink sinking sinless sinlessness sinned sinners sinoatrial sintered
siphoned siphoning sipped sire sister sit site sited sittin sitting situ situated situation situational six sixfold
sixpack sixpenny sixteen sixteenth sixth sixties sixty sizable size sizeable sized sizing skate skating skeletal
skeleton skeptic skeptical skepticism sketch sketched sketches skew ski skiers skies skiing skilful skill skilled
skillful skillfully skimmed skin skinheads skink skinned skip skipped skipper skipping skirmish skirmishes skirmishing
skirt skirting skittles skull skunk sky skyline skyscraper slab slackened slag slahta slain slammed slang slant slap
slapped slapping slapstick slash slashed slashing slate slated slaughter slaughtered slaughtering slava slave
slaveholder slaveholding slavers slavery slaveship slaving slay slayer sleaze sled sledge sleep sleepers sleepiness
sleeping sleepy sleet sleeve slender slept slew slick slid slide sliding slight slightest slightly slimmer slings slip
slipped slipper slippery slipping slit sliver slogan slope sloping slot slova slovo slow slowed slower slowing slowly
sludge slug slugger slukh slum slumber slumbering slump slumped slung sly slyly smack small smaller smallest smallness
smallpox smart smartest smarting smartphone smash smashed smashing smear smell smelled smelt smelted smelter smelting
smerdy smile smiled smiling smithy smock smog smoke smoked smokeless smoking smoldering smooth smoothed smoother
smoothing smoothly smote smothered smuggled smuggling snacks snail snake snakeberry snap snapped snapping snare snatch
snatched snatching sneak sneaked sneered sneezed sniffed sniffing sniffle sniggered sniper snippets snooker snoring
snorkellers snorted snow snowballs snowboarding snowfall snowflakes snowiest snowline snowmelt snowpack snowstorm snowy
snuff snuffed snuffle snug so soak soaked soaking soap soar soared soaring sob sobbed sobbing sober sobriety sobriquet
soccer sociability social socialism socialist socialite socialization socializing socially societal societies society
socio sociocultural socioeconomic socioeconomically sociolect sociolinguistic sociological sociologist sociology
sociopolitical socket socks sod soda sodium sofa soft softball soften softened softening softer softly software softwood
soil soiled sojourn sola solace solar solare sold solder solderable soldered soldering soldier sole solely solemn
solemnity solemnly solicit solicitor solid solidarity solidified solidifies solidify solidly solitary solitude solo
soloist solstice solubility soluble solutes solution solvability solvated solve solved solvency solvent solving somatic
somber sombre some somebody someday somehow someone somersault somersaulting something sometime somewhat somewhere son
sonar sonata song songbirds songwriter songwriting sonic sonically soon sooner soothe soothing sooty sophisticated
sophistication sophomore soporific soprano sorbitol sorcerer sorcery sore sorely soreness sorghum sorority sorrow
sorrowed sorrowful sorrowfully sorry sort sorted sorties sorting soughing sought soul soulful sound soundboard sounded
soundholes sounding soundly soundness soundtrack soup sour source sourced soured southbound southeastern souther
southerly southern southerners southernmost southward southwest southwestern souvenir souvlaki sovereign sovereignty
soverign sow sowed sown soy soybeans sp spa space spacecraft spaced spaceflight spaceship spacesuit spacetime spacewalk
spacing spacious spade spake span spandex spanned spanning spare spared sparging sparing sparingly spark sparked
sparking sparkled sparkling sparrow sparse sparsely spat spatial spatially spawn spawned spawning speak speaker
speakership speaketh speaking spear spearhead spearheaded spearing spearmen special specialisation specialise
specialised specialising specialist speciality specialization specialize specialized specializing specially specialties
specialty speciation species specific specifically specification specificity specified specifies specify specifying
specimen speck speckled spectacle spectacular spectator specter spectra spectral spectrometer spectroscopy spectrum
specular speculate speculated speculating speculation speculative speculators sped speech speeches speed speedily
speeding speedup speedy spell spelled spelling spend spending spent sperm spermathecae sphere spherical spherically
sphincter spice spicy spider spied spike spiked spill spilled spilling spin spinal spindle spine spinning spinoff
spinosa spiny spiracles spiral spiralling spire spirit spirited spiritual spirituality spiritually spirochete spirometry
spit spite spitefulness spitting spitz splash splashed splashing spleen splendid splendidly splendor splendour splice
splicing splintered split splitting spoil spoiled spoilt spoke spoken spokesman spokesperson sponge sponsor sponsored
sponsorship spontaneous spontaneously spoon sporadic sporadically spore sporophyte sporran sport sported sporting
sportsmen sportswear spot spotlight spotted spotting spouse spout spouted spp sprach sprachbund sprang sprawl sprawling
spray sprayed spraying spread spreading spreadsheet spring springboard springing springtime springwood springy sprinkle
sprinkled sprinkling sprisawn sprite sprout sprouted spruce sprung spun spur spurious spurned spurred spurring spurt
spurted sputtered sputtering sputum spy spying sq squabbles squabs squad squadron squalid squall squallers square
squared squash squatted squatters squeaking squeeze squeezed squeezing squid squirrel srpska stabbed stabilise
stabilised stability stabilization stabilize stabilized stabilizing stable stack stacked stacking stackyards stadium
staff staffed staffers staffing stag stage stagecoach stagecoaches staged stagflation staggered staggering staging
stagnant stagnate stagnated stagnation stain stained staining stainless staircase stairs stake stakeholders stalemate
stalk stalking stall stalled stalling stamens stammer stamp stamped stamper stamping stance stand standalone standard
standardisation standardise standardised standardization standardize standardized standing standpoint standstill staple
star starch starches stardom stare stared staring stark starling starred starring starry start started starter starting
startled startling startup starvation starve starved starving state statecraft stated statehood stately statement
staterooms stateside statesman statesmen statewide static stating station stationary stationed stationery statistic
statistical statistically stator statuary statue statuettes stature status statuses statute statutory staunch staunchly
stave stay stayed staying stead steadfast steadfastly steadily steading steady steak steal stealing stealth stealthily
steam steamed steamer steaming steamship stearin steed steel steep steeper steeple steeply steer steered steering
steersman stelae stele stellar stem stemma stemmatic stemmed stemming step stepmother steppe stepped stepper stepping
stereo stereophonic stereoscopic stereotype stereotyped stereotypical sterile sterilisation sterilization sterilizing
sterling stern sterna sternum stew steward stewed stick sticker sticking sticky stiff stiffened stiffening stiffer
stiffness stifle stifled stigma stigmata stigmatized still stillness stimulants stimulate stimulated stimulating
stimulation stimuli stimulus sting stingy stints stipend stipulated stipulates stipulating stipulation stir stirred
stirring stirrup stitches stoats stochastic stock stockade stockholders stocking stockpiles stoichiometry stoke stoked
stola stole stolen stomach stomatal stomp stone stonemasons stonework stoning stony stood stool stoop stooped stooping
stop stoplights stopover stoppage stopped stopping storage store stored storehouse storey storied stories storing stork
storm stormed storming stormwater stormy story storyboards storyline storytelling stout stoutest stove stowed straddled
straddles straddling straight straightened straightforward straightway strain strained straining strand stranded
stranding strange strangely strangelytired stranger strangest strangled strata stratagem strategic strategically
strategies strategist strategy stratification stratified stratigraphy stratosphere stratum straw strawberries strawberry
stray strayed straying streak stream streamed streaming streamline streamlined streamlining streetcar streetlamp streets
strength strengthen strengthened strengthening strenuous strenuously streptococci streptomycin stress stressed stresses
stressful stressing stretch stretched stretches stretching strew strewed strewn striations stricken strict stricter
strictest strictly strictness striders strides striding strife strike striker striking string stringed stringent strip
stripe striped stripline stripling stripped stripper stripping striptease strive striven striving strobe strode stroke
stroked strolled strong stronger strongest stronghold strongly strontium strove struck structural structuralism
structuralist structurally structure structured struggle struggled struggling strung strutting stubborn stube stubs
stuck studded student studia studied studies studio studiously studium study studying stuff stuffed stuffing stultifying
stumbled stumbling stump stung stunned stunning stunted stupa stupid stupidity sturdier sturdily style styled styli
styling stylised stylish stylist stylistic stylistically stylization stylized stylus stymied suam sub subaltern
subantarctic subarctic subatomic subchannels subclade subclass subclasses subcommittee subcontinent subcultural
subculture subdiscipline subdivide subdivided subdivision subduction subdue subdued subfield subgenre subgroup subject
subjected subjecting subjection subjective subjectively subjectivity subjugate subjugated subjugating subjugation
subjunctive sublease sublimation sublime submarine submerged submission submissive submit submitted submitting
subnotebook suborbital subordinate subordinated subordination subordinationist subprime subranges subregion subschool
subscribe subscribed subscriber subscribing subscript subscription subsequent subsequently subservient subset subside
subsided subsidence subsidiaries subsidiary subsidies subsidise subsidised subsidising subsidized subsidizes subsidy
subsistence subsonic subspecies substance substandard substantial substantially substantiated substantive substation
substitute substituted substituting substitution substitutional substitutionary substrate subsumed subsuming subsystem
subterranean subtext subtilis subtitled subtitles subtle subtlety subtly subtract subtracting subtractive subtropical
subtype subunit suburb suburban suburbanization subversion subversive subvert subverting subway succeed succeeded
succeeding succesfully success successes successful successfully succession successionist successive successively
successor succinct succour succulent succumb succumbed such sucked sucking sucrose suction sudden suddenly sudoku sue
sued suey suffer suffered sufferers suffering sufficient sufficiently suffix suffixes suffocated suffragan suffrage
suffused sugar sugarcane suggest suggested suggesting suggestion suggestive suicidal suicide suit suitability suitable
suitably suite suited suitor sul sulfate sulfide sulfite sulfonamides sulfur sulphur sultana sultanates sultans sultry
sum summaries summarily summarised summarises summarize summarized summarizing summary summed summer summertime
summerwood summit summon summoned sun sunbeams sunburn sunburnt sundial sundown sundried sunflower sung sunk sunken
sunlight sunne sunnier sunniest sunny sunrise sunset sunshine sunspots sup superb supercapacitor supercarriers
superclass supercomputers supercomputing supercontinent supercooled superficial superficially superfluous supergroup
superhero superheroes superhuman superi superior superiority supermarket supernatural supernova supernovae superorder
superphylum superpower superquadras supersaturated superscript supersede superseded superset supersonic superstar
superstitio superstition superstitious supervise supervised supervising supervision supervisor supper supplant
supplanted supplanting supplement supplemental supplementary supplementation supplemented suppletive supplication
supplied supplier supplies supply supplying support supported supporter supporting supportive suppose supposed
supposedly supposing suppress suppressed suppresses suppressing suppression supra suprachiasmatic supranational
suprasegmentals supremacy sura surcharge sure surely surety surf surface surfaced surfing surge surged surgeon surgeries
surgery surgical surgically surging surjective surmised surmount surmounted surname surnamed surpass surpassed
surpassing surplice surplus surprise surprised surprising surprisingly surrender surrendered surrendering
surreptitiously surrogate surround surrounded surrounding surveillance survey surveyed surveying survival survive
survived surviving survivor susceptibility susceptible suspect suspected suspecting suspend suspended suspending
suspension suspicion suspicious suspiciously sustain sustainability sustainable sustainably sustained sustainer
sustaining sustenance sutras sutures suzerainty swallow swallowed swallowing swallowtail swam swamp swamped swamping
swans swap swapping sward swarm swarmed swart swaths sway swayed swear sweat sweating sweatshops sweep sweepers sweeping
sweet sweeter sweetest sweetheart sweetly sweetness swell swelled swelling swept swift swifter swiftest swiftly
swiftness swim swimmers swimming swine swineherd swing swinging swiping swirling swish switch switched switches
switching switchover swollen swooped sword swordsmen swore sworn swung sycamore syllabaries syllabary syllabic syllable
syllabus symbionts symbiosis symbiotic symbol symbolic symbolically symbolised symbolism symbolize symbolized
symbolizing symmetric symmetrical symmetries symmetry sympathetic sympathies sympathiser sympathize sympathizers
sympathy symphonic symphonies symptom symptomatic synagogue synapse synapsid synaptic synbit sync synchronically
synchronisation synchronise synchronised synchronization synchronize synchronized synchronous synchronously syncopated
syncretic syncretism syncrude syndicates syndrome synergy synodal synods synonym synonymous synopsized synoptic
syntactic syntax synthesis synthesise synthesised synthesize synthesized synthesizer synthesizing synthetic synthpop
syphilis syrinx syrup system systematic systematically systematization systematize systematized systemic systmes sytle
szlachcic szlachta ta taalo tabernacle tablados table tabled tablet tabletops tabloid taboo tabs tabula tabular
tachymetric tacitly taciturn tackle tackled tackling tactic tactical tactile tae taffy tafsir tag tagged tagging tagline
tagma tail tailhook tailor tailored taint tainted tajwid take taken takeoff takeover takers taking tale talent talented
taliqa talisman talk talked talking tall taller tallest tallgrass tallied tallow tally tamboril tambourine tame tamed
taming tandem tangent tangible tangled tango tank tanker tantalum tantamount tantojutsu tantric tap tape taper tapered
tapestry tapped tapping taproom tar targer target targeted targeting tariff tariqah tarmac tarnished tarnishing taro
tarried task taskbar tasked tasking tassels taste tasted tasteless tasting tattered tatters taught tautology tavern
tawaif tawhid tax taxa taxable taxation taxed taxes taxi taxing taxiways taxon taxonomic taxonomies taxonomist taxonomy
taxpayer te tea teach teacher teaches teaching teak team teamed teaming teammates teapot tear tearfully tearing teasing
teaspoon tech technical technicality technically technician technique techno technocrats technological technologically
technologies technologists technology tectonic tectum tedious tee teen teenage teenager teeth teh tehsil teja
telecommunication telecommuting teleconferencing telegram telegraph telegraphically telegraphy telemedicine telemetry
telencephalon telenovelas telephone telephony teleprinter telescope telescopic televise televised television televsion
telicity tell telling telomeres tem temo temp temper temperament temperate temperature tempered tempest template temple
templum tempo temporal temporarily temporary tempore temptation tempted tempting ten tenaciously tenant tend tended
tendencies tendency tender tenderly tenderness tending tendon tenements tenets tennis tenor tense tensile tension tensor
tent tentacles tentative tentatively tenth tenuis tenuous tenure terahertz terga tergum term termed terminal terminally
terminate terminated terminating termination terminative terminator terming termini terminologies terminology terminus
termites tern ternary terpenes terrace terraced terracotta terrain terrane terrapin terrestrial terrible terribly
terrier terrified terrifying terris territorial territorially territories territory terror terrorism terrorist tertia
tertiaries tertiary tesserae test testable tested tester testes testified testify testimonial testimony testing
testosterone tetani tetanus tethered tetrachromatic tetracyclines tetragrammaton tetragraph tetrahedral tetraploid
tetrapods tetrapolis teutonicum text textbook textile textual texture th thalamus thaliana thalidomide than thank
thanked thankful thanking that thatch thatched thaw the theater theatre theatric theatrical theatrically thee theft
their theism theist theistic them thematic theme themed themo themselves then thence thenceforward theocracy theocratic
theologian theological theologically theology theorbo theorem theoretical theoretically theories theorist theorize
theorized theorizing theory ther therapeutic therapsids therapy there thereafter thereby therefore therein thereof
thereto thereupon therewere therian thermal thermionic thermochemical thermodynamic thermography thermomechanical
thermonuclear thermoplastic thermoplasty thermoregulation thermosphere thermostats theropod these thesis theslipper
thesundaytimes theudisk they thiamine thiazide thick thickening thicker thickest thickets thickly thickness thief thier
thieves thigh thimble thin thine thing think thinker thinkest thinking thinly thinner thinnest thiopental third thirst
thirsting thirsty thirteen thirteenth thirtieth thirty this thistle thither thole thong thoracic thorax thorium thorn
thorny thorough thoroughfare thoroughly those thou though thought thoughtful thoughtfully thousand thousandth thrall
thrash thrashed thrashing thread threadfrom threat threaten threatened threatening three threshing threshold threw
thrice thrifty thriller thrilling thrive thrived thriving throat throbbing throne throng throttle through throughout
throughput throw throwing thrown thrush thrust thrusted thrusting thud thumb thumbnail thump thumped thunder thunderbolt
thundered thunderstorm thus thux thwart thwarted thwon thy thyme thymine thymus thyroid thyself tianguis tiaras ticing
ticker ticket ticketing tickled ticks tidal tide tidied tidings tidy tie tied tier tiered tiger tight tighten tightened
tightening tighter tightly tightness tile tiled till tilt tilted tilting timber timbral time timed timekeeper
timekeeping timeless timeline timepieces timer timescale timesharing timesonline timestamp timetable timezone timidly
timing timpani tin tinctorum tinctum tinfoil tinged tingling tinier tiniest tinkling tinsel tint tinted tiny tip tipped
tipping tipsy tirade tire tired tiredness tiresome tiresomeness tissue tit titanium tithe title titled titling titular
to toad toast toasting tobacco today toddler toe toga together toggling toherself tohimself toiled toilet token told
tolerable tolerance tolerant tolerate tolerated toleration toll tolled tollway tomato tomatoes tomb tomfoolery tomorrow
ton tonal tonally tone tonearm toner tonewoods tongba tongs tongue tonnage tonne too took tool tooth toothfish toothless
top topic topical topically topless topmost topographic topographical topography topological topology toponym topos
topped topping topple toppled toppling torch torched torches torchlight tore torment torn tornado tornadoes torpedo
torpedoes torpor torque torrent torrential torrid torso tort tortillas tortoise torture tortured torturous toss tossed
tossing total totaled totaling totalitarian totalitarianism totality totalled totalling totally totem totemic totipotent
tottered tou touch touchdown touched touches touching touchscreen touchstones tough tougher toughest toughness
touloulous tour toured touring tourism tourist touristic tournament touted toward towed towel towering towers towing
town townhouse townland townsfolk townships townsmen townspeople toxic toxicity toxin toy trace traceable traced tracer
tracery trachea tracheae tracheids tracing track tracked tracker tracking trackpads tract tractate traction tractor
trade traded trademark trademarked tradeoff trader trading tradition traditional traditionalism traditionalist
traditionally traducere traffic trafficked traffickers trafficking tragedies tragedy tragic trail trailblazing trailers
trailing train trained trainees trainer training trait traitor trajectory tram tramp trample trampled trampling
trampolining tramway trance tranquil trans transaction transatlantic transcend transcended transcendent transcendental
transcending transcontinental transcribe transcribed transcribing transcription transcripts transduction transept
transfer transferable transfered transferred transferring transfixed transform transformation transformed transformer
transforming transfusions transgender transgenic transgressed transgression transgressive transient transistor
transistorised transit transiting transition transitional transitioned transitioning transitive transitory translatable
translate translated translating translation translational translator transliterated transliteration translucent
transmission transmit transmitted transmitter transmitting transmutation transmuted transnational transparency
transparent transparently transpiration transpired transplant transplantation transplanted transponders transport
transportable transportation transported transporting transposed transsexual transshipment transubstantiation
transupport transverse trap trapped trappers trapping trash trauma traumatic travaux travel traveled traveler traveling
travelled traveller travelling traverse traversed traversing tray treacherous treachery tread treading treason treasure
treasurer treasury treat treated treaties treating treatise treatment treaty treble trecento tree trek tremble trembled
trembling tremendous tremendously tremolo tremors trench trenches trend tress tresses triad trial triangles triangular
triathlon triatomic triazines tribal tribe tribesmen tribunal tribunate tribune tributaries tributary tribute trick
tricked trickle trickled tricolor tricolpates tricyclic tried tries trifle trifling triflusulfuron triforium trigger
triggered triggering triglyceride trigonometric trigonometry trilateral trilingual trillions trim trimmer trimming
trinitarian trio triode trioxide trip tripartite tripedal tripled triplets triploblastic triploid tripped triste tritium
triumph triumphal triumphant triumphantly triumphed trivial trivium trochophore trod trojans troll trolley trolleybus
trombone troodontids troop trooped trope trophic trophies trophy tropical tropics troposphere trot troth trotted
trotting troubadour trouble troubled troublesome troublin troubling troughs troupe trousers trousseau trout troutie
truce truck trudging true truly trumpet trumpeter truncated trunk trust trusted trustee trusteeship trusting trustworthy
trusty truth truthful try trying trypsin tsetse tsifteteli tsunami tthe tu tub tuba tube tubenosed tubenoses tuberculin
tuberculosis tuberculous tubers tubular tubules tuck tucked tuffet tuft tug tuition tulip tumbled tumbling tumors tumour
tumuli tumult tumultuous tuna tundra tune tuned tuner tungsten tunic tuning tunnel tuple turban turbine turbogenerator
turbulence turbulent tureen turf turkeys turmoil turn turnaround turnbuckles turned turnedback turnin turning turnout
turnover turntable turpentine turret turtle tussles tutelage tutelary tutor tutored tutorial twelfth twelve twelvemonth
twentieth twenty twice twig twilight twin twine twinkle twinkled twinkling twinned twinning twist twisted twisting
twitch two twofold tycoon tying tympana type typed typeface typeset typewriter typhoid typhoons typical typically
typified typographic typographical typography typological tyrannical tyrannosaurs tyranny tyrant tyres ubiquitous
ubiquity uglier ugliest ugliness ugly ukiyo ul ulama ulcer ultimate ultimately ultimatum ultimum ultra
ultramicrobacteria ultraportable ultrasonic ultraviolet ulu umbrella umchwasho umchwaso umpire unable unacceptable
unacceptably unaccompanied unaccountable unacknowledged unaffected unaffiliated unaffordable unafraid unaided
unalienable unaltered unambiguously unanimous unanimously unanswered unarmed unaspirated unaspiration unassigned
unattached unattractive unauthorised unauthorized unavailability unavailable unavailing unaware unbalanced unbeaten
unbiased unblocked unborn unbound unbridgeable unbroken uncalibrated uncanny unceasing uncensored unceremoniously
uncertain uncertainly uncertainties uncertainty unchallenged unchangeable unchanged unchanging unchaste unchecked
uncials uncivil uncivilized unclaimed unclassified uncle unclean unclear uncoated uncodified uncoiled uncolorized
uncomfortable uncommon uncommonly uncompetitive uncompleted uncomplicated uncompressed unconcerned unconditional
unconformity unconnected unconscious unconsciously unconsolidated unconstitutional unconstitutionality uncontacted
uncontested uncontrolled uncontroversial unconventional unconvinced uncoordinated uncountable uncover uncovered
uncritical uncut und undecided undeciphered undeclared undecorated undefined undemocratic undeniable undeniably under
underage undercover undercroft undercut underdeveloped underdots underdrawing underestimate underestimated underfunded
undergo undergoes undergoing undergone undergrad undergraduate underground undergrowth underlies underlined underlying
undermine undermined undermining underneath underpasses underpin underpinned underpinning underrepresented underscore
underscored underscoring undersea underside underskirt understand understandable understanding understood undertake
undertaken undertaking undertook underwater underway underwear underweight underwent underworld undesirable undesired
undetectable undetermined undeveloped undifferentiated undigested undisclosed undiscovered undisputed undisturbed undo
undocumented undoing undone undoubtedly undressed undue undulating undulations unduly unearthed uneasy uneatable
uneconomic uneconomical unedited uneducated unelected unemployed unemployment unenforceable unenlightened unequal
unequivocal unequivocally unethical uneven unevenly unexpected unexpectedly unexposed unfair unfairly unfamiliar
unfavorable unfavorably unfavourable unfavourably unfeasible unfermented unfiltered unfinished unfit unflattering unfold
unfolded unfolding unforeseen unfortunate unfortunately unfounded unfree unfriendly unfulfilled ungrateful ungrounded
unguided unhappiness unhappy unharmed unhealthy unheard unheated unheeded unhindered unholy unhomelike unhurt uni
unibody unicameral unicellular unidentified unidirectional unification unified uniform uniformed uniformitarianism
uniformity uniformly unify unifying unilateral unilaterally unimpeded unimportant unincorporated uninfected uninfluenced
uninhabited uninominal unintelligibility unintelligible unintended unintentional unintentionally uninterested
uninterrupted uninvited uninviting unionists unions unique uniquely uniqueness unison unit unitary unite uniting unity
universalism universalist universality universally universals universe universitaire universitas universities unjointed
unjust unjustified unkind unkindly unkindness unknowable unknown unlawful unleash unleashed unless unlicensed unlike
unlikely unlimited unlisted unload unloaded unloading unlock unloosed unlucky unmanned unmarked unmarried unmasked
unmasking unmistakable unmixed unmoved unmoving unmyelinated unnamed unnatural unnecessary unnerved unnoticed unobserved
unobtainable unoccupied unofficial unofficially unopposed unorganized unorthodox unpaid unpaired unpalatable
unparalleled unpatriotic unpaved unpiloted unplanned unpleasant unpleasantness unpopular unpopularity unpowered
unprecedented unpredictability unpredictable unprepared unpreparedness unpreserved unprocessed unproductive unprotected
unpublished unqualified unquestioned unquestioning unrated unreadable unreal unrealistic unreasonable unrecognised
unrecognizable unrecognized unregistered unregulated unrelated unreleased unreliability unreliable unrepentant
unresolved unrest unresting unrestrained unrestricted unrewarded unripe unrounded unruly unsafe unsanctioned unsanitary
unsatisfactory unsatisfied unsaturated unscathed unscripted unscriptural unseated unseen unsegmented unsheathe unsightly
unsolved unsophisticated unspeakably unspecified unstable unstoppable unstressed unsuccessful unsuccessfully unsuitable
unsuited unsupervised unsupported unsure unsurpassed unsustainable untapped untaxed untenable untested untethered
unthinkable untie untied until untimely unto untold untouched untrained untranslated untreated untrue untrustworthy
unusable unused unusual unusually unveil unveiled unveiling unvoiced unwanted unwarranted unwavering unwelcome unwell
unwieldy unwilling unwillingness unwise unwisely unwittingly unworkable unworthy unwritten unyoke up upbeat upbraided
upbringing upcoming update updated updating upgrade upgraded upgrader upgrading upheaval upheld uphold upholding upkeep
upland uplift uplifted upload uploaded uploader uploading upmarket upon upper uppercase upperclassmen uppermost upright
uprising uproar uprooted upscale upset upsetting upside upstairs upstart upstate upstream uptake uptempo upthrusting
upward uraninite uranium uranyl urban urbanisation urbanised urbanism urbanites urbanization urbanized urbium urea
urethral urge urged urgency urgent urging uric urinary urination urine urning urs urticaria usable usage use useage used
useful usefully usefulness useless user ushered ushering using usual usually usurp usurpation usurped usurper usurping
usury ut utensils uterine utero utilise utilised utilising utilitarian utilities utility utilization utilize utilized
utilizing utmost utopia utopian utter utterance uttered utterly uuatare vacancies vacancy vacant vacate vacated vacation
vaccinated vaccination vaccine vacuo vacuoles vacuum vagabond vague vaguely vailed vain vainly valence valet valiant
valid validate validated validation validity valley valour vals valuable value valued valueless valuing valve van
vanadium vandalism vanguards vanilla vanish vanished vanishes vanishing vanity vanquished vapor vaporize vapour
varactors variability variable variance variant variation varicaps varied varies varieties variety variorum various
variously varmint varsity vary varying vas vascular vase vasodilation vasodilator vassal vassalage vast vastenavond
vastly vastness vat vaudeville vault vaulted vaulting veal veche vector vedettes vegans vegetable vegetal vegetarian
vegetation vegetatively vehemently vehicle veil vein velar velocities velocity velvet vending vendor veneer venerable
venerate venerated venerating veneration vengeance venom vent vented ventilation venting ventral ventrem ventricle
ventricular venture ventured venue venueless venules vera veracity veranda verano verb verbal verbally verbatim verdant
verdict verdigris verge verification verificationism verified verifies verify verisimilitude vermilio vermilion vermin
vernacular vernal versa versatile versatility verse versed versicolor versifiers version versus vert vertebrae
vertebrate vertex vertical verticality vertically verv very vesicle vessel vest vested vestibule vestige vestments
veteran veterinarians veterinary veto vetoed vetoes veult vexation vexed via viability viable viaduct vibrant vibrate
vibrated vibrating vibration vibrational vibrissae vicars vice viceroys vicinity vicious victim victimization victories
victorious victors victory victuals vicus video videoboard videocalling videocassette videoconferencing videogame
videographic videophiles videophone videotape videotelephony vied vielle view viewed viewer viewership viewing viewpoint
vigil vigilance vigilant vigilante vigor vigorous vigorously vigour village villagers villain villas villes vinden
vindicate vine vinegar vineyards vinifera vintage vinyl viol viola violate violated violating violation violator
violence violent violently violet violin violinist viral virginal virginianus virginity virology virtual virtualization
virtually virtue virtuosity virtuoso virtuous virulence virulent virus viruses vis visa visceral viscosity viscous
vishapagorgs visibility visible visibly vision visit visitation visited visiting visitor visual visualize visualized
visually vitae vital vitality vitally vitamin vitreous vitro viva vivid vividly viviparous vocabulary vocal vocalist
vocalization vocalized vocally vocation vocational vocative vociferous vociferously vodka vogue voice voiced voiceless
voicing void voivodeships volatage volatile volcanic volcanically volcanism volcano volcanoes vole volleyball volt
voltage volte volume voluntarily voluntary volunteer volunteered vom vomit vomiting von voraciously vortex vote voted
voter voting vouchers vow vowed vowel voyage voyaging vs vulgar vulgari vulnerabilities vulnerability vulnerable vulture
vying wad waddle wade waded waders wafer wage waged wager wagered wagged wagging waggling waggon waging wagon waht wail
wailed wailing wainscot waist wait waited waiters waiting waived wake waked waken wakened waking walad walk walkable
walked walkin walking walkway wall walled wallet wallpaper walnut waltzing wampum wan wand wander wandered wanderer
wandering wane waned waning want wanted wanting waqf war warblers ward wardens wardrobe ware warehouses warehousing
warfare warheads warlike warlord warm warmed warmer warmest warming warmly warmth warmup warn warned warning warp warped
warplanes warrant warranted warranties warranty warring warrior warship wartime warts wary was wasabout wash washed
washerwoman washes washing wasn wasp waste wasted wasteland wastewater wasting wat wata watch watchdog watched watchers
watches watching watchmaker watchman water watercolourists watercourses watered waterfall waterfowl waterfront
waterholes watering watermarks watermill waterproof waterproofing watershed watertight waterway waterwheel watery watt
wattage wattle wave waved waveforms wavelength wavelet wavered wavering waving wax waxed waxes waxing waxwings waxy way
wayside we weak weaken weakened weakening weaker weakest weakly weakness weaknesses wealth wealthier wealthiest wealthy
weapon weaponry wear wearer wearied wearily weariness wearing wearisome weary weasel weather weathered weathering weave
weaver weaving web webbed webcam webcomics webpage website wed wedded wedding wedge wedged wee weed weeded week weekday
weekend weeklies weekly weep weeping weevil weigh weighed weighing weight weighted weightlifting weir weird welcome
welcomed welcoming weld welded welding welfare well wench wended went wept were weren werewolf west wester westerly
western westerners westernized westernmost westward wet wether wetland wetter wettest wetting whale whaler whaling
wharfs wharves what whatever whatsoever whe wheat whee wheeckam wheedling wheel wheelbarrow wheeled wheeling wheezing
when whence whenever where whereabouts whereas whereby wherefore wherein whereof whereon whereupon wherever wherewith
wherewithal whet whether whetstone whey which whichever while whilst whims whimsical whip whipped whipping whirl whirled
whirling whirlwind whisked whiskers whiskey whisper whispered whispering whistle whistled whistling whit white whiten
whiteness whitening whiter whitest whiteware whither whittled who whoever whole wholesale wholesome wholly whom
whomsoever whooping whose whoso why wicked wickedness wicker wid widdly wide widely widen widened widening wider
widescreen widespread widest widow widowed widower widowhood width wiec wield wielded wielding wife wifi wig wiggling
wigwam wild wilderness wildfire wildfowl wildlife wildly will willed willful willfully willing willingly willingness
willow willy wilt wily wimple win wind windiest winding windlass windle windmill window windowing windpipe windshield
windy wine winemaking winery wing winged wingless wingspans wink winking winner winning winnowing winter wintered
wintering wintertime wipe wiped wiping wire wirebird wired wireless wiretapping wiring wisdom wise wisely wiser wisest
wish wished wishes wishing wit witch witchcraft witches with withal withdraw withdrawal withdrawing withdrawn withdrew
withered withering withheld withhold withholding within withold without withstand withstood witness witnessed witnessing
witty wives wizard woad woe woful woke wolf wolves woman womanhood womb women won wonder wondered wonderful wonderfully
wondering wonderingly wondrous wont woo wood woodblock woodcarving woodcut woodcutter wooded wooden woodland woodman
woodpecker woodwind woodwork woody wool woolen woollen woolly word worded wording wore work workable workaround workday
worked worker workforce workhorses working workloads workman workmen workplace workshop workstation workweek world
worldly worldview worldwide worm wormwood worn worried worries worry worrying worse worsen worsened worsening worship
worshiped worshipers worshipped worshipper worshipping worst worsted wort worth worthless worthwhile worthy would wouldn
wouldna wouldst wound wounded wounding wove woven wrap wrapped wrapt wrath wreak wreath wreck wreckage wrecked wren
wrest wrestle wrestled wrestler wrestling wretch wretched wretches wriggled wriggling wring wringing wrinkle wrist writ
writable write writer writhed writhing writing written wrong wrongdoing wronged wrongful wrongfully wrongly wrote wroth
wrought wrung ws wuzhu www xalwo xanh xenophobia xylem yacht yachting yak yard yardage yarding yarn yavanaa yawning ye
year yearbook yearling yearly yearned yeast yell yelled yelling yellow yellowing yellowish yelping yenoki yeoman yer
yeshiva yesterday yet yez yield yielded yielding yin yoga yogurt yolk yonder yoroi you young younger youngergirl
youngest youngsters your yourself yourselves youth youthat youthful youtube yttrium yuppie za zabil zakat zeal zealous
zebra zemirot zen zenith zero zh zhengi zinc zinke zinn zippers zirconium zodiac zoetrope zone zoneinfo zoning
zoological zoology zoos zum zurias zurna zygote`;

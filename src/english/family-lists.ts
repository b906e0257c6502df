/**
 * Sets of things of one kind, for when a short text holds too few of its own.
 * The members of a line exclude each other: none is a part or a sort of another. A slash joins names for one thing.
 * Each is written as it is usually said, since its article and number tell whether it can be counted.
 */

/** Before the colon are the words by which a text would introduce another such person. */
export const PEOPLE = `
astronomer mathematician: Isaac Newton, Galileo Galilei/Galileo, Johannes Kepler, Nicolaus Copernicus, Albert Einstein, Edwin Hubble, Ptolemy
physicist scientist: Michael Faraday, James Clerk Maxwell, Ernest Rutherford, Niels Bohr, J. J. Thomson, Marie Curie, Robert Millikan
chemist: John Dalton, Antoine Lavoisier, Dmitri Mendeleev, Robert Boyle, Amedeo Avogadro, Joseph Priestley
biologist naturalist botanist: Charles Darwin, Gregor Mendel, Louis Pasteur, Carl Linnaeus, Robert Hooke, Alexander Fleming, Rosalind Franklin
inventor engineer: Thomas Edison, Alexander Graham Bell, Eli Whitney, Samuel Morse, James Watt, Nikola Tesla, Robert Fulton
philosopher: Socrates, Plato, Aristotle, Democritus, Pythagoras, Archimedes, Euclid
economist thinker: John Locke, Thomas Hobbes, Voltaire, Montesquieu, Jean-Jacques Rousseau, Adam Smith, Karl Marx
explorer navigator mariner expedition: Christopher Columbus, Ferdinand Magellan, Vasco da Gama, James Cook, Hernán Cortés, Henry Hudson, Jacques Cartier
founder delegate colonist: George Washington, Thomas Jefferson, John Adams, James Madison, Benjamin Franklin, Alexander Hamilton
president senator: Abraham Lincoln, Andrew Jackson, Ulysses S. Grant, James Monroe, James K. Polk, William McKinley
president: Woodrow Wilson, Herbert Hoover, Franklin Roosevelt, Harry Truman, Dwight Eisenhower, John F. Kennedy, Richard Nixon
leader dictator minister: Winston Churchill, Joseph Stalin, Charles de Gaulle, Benito Mussolini, Adolf Hitler, Mao Zedong
emperor: Julius Caesar, Augustus, Nero, Constantine, Hannibal, Cleopatra
activist abolitionist reformer: Martin Luther King, Rosa Parks, Frederick Douglass, Harriet Tubman, Nelson Mandela, Mahatma Gandhi
writer author poet novelist: William Shakespeare, Charles Dickens, Jane Austen, Mark Twain, Emily Dickinson, Edgar Allan Poe, George Orwell
painter artist sculptor: Leonardo da Vinci, Michelangelo, Raphael, Rembrandt, Claude Monet, Vincent van Gogh, Pablo Picasso
composer musician: Wolfgang Amadeus Mozart, Ludwig van Beethoven, Johann Sebastian Bach, Frédéric Chopin, Joseph Haydn
`;

export const PLACES = `
Africa, Asia, Europe, North America, South America, Australia, Antarctica
the Atlantic Ocean/the Atlantic, the Pacific Ocean/the Pacific, the Indian Ocean, the Arctic Ocean
the Mediterranean Sea/the Mediterranean, the Caribbean Sea/the Caribbean, the Red Sea, the Black Sea, the Baltic Sea
Britain/Great Britain/England/the United Kingdom, France, Spain, Portugal, Italy, Germany, the Netherlands, Greece
Sweden, Norway, Denmark, Finland, Poland, Austria, Hungary, Switzerland, Belgium, Ireland
the United States/America, the Soviet Union/Russia/the USSR, Canada, Japan, Germany, France
China, Japan, India, Korea, Vietnam, Indonesia, Thailand, the Philippines
Mexico, Brazil, Argentina, Peru, Chile, Colombia, Cuba
Egypt, Nigeria, Kenya, Ethiopia, Morocco, Ghana, the Congo
Turkey, Iran/Persia, Iraq, Syria, Saudi Arabia, Israel
Sicily, Sardinia, Crete, Cyprus, Malta, Corsica, Madeira, Iceland, Greenland
Massachusetts, Virginia, Pennsylvania, Maryland, Georgia, Connecticut, Rhode Island, South Carolina
Kansas, Nebraska, Iowa, Oklahoma, Ohio, Illinois, Missouri, Texas, California, Oregon, Florida, Alaska
Boston, Philadelphia, New York/New York City, Chicago, San Francisco, Los Angeles, San Diego, Seattle, New Orleans
London, Paris, Rome, Berlin, Madrid, Vienna, Athens, Moscow, Lisbon
the Mississippi River/the Mississippi, the Missouri River, the Columbia River, the Ohio River, the Colorado River
the Nile, the Amazon, the Danube, the Ganges, the Yangtze, the Rhine, the Thames
the Alps, the Andes, the Himalayas, the Rocky Mountains/the Rockies, the Appalachians
Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune
the Sun, the Moon, Mars, Venus, Jupiter
`;

export const NAMES = `
January, February, March, April, May, June, July, August, September, October, November, December
Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
the Civil War, the American Revolution/the Revolution/the Revolutionary War, the War of 1812, the Seven Years’ War
World War I/the First World War, World War II/the Second World War, the Korean War, the Vietnam War, the Cold War
the Renaissance, the Reformation, the Enlightenment, the Industrial Revolution, the Great Depression
the Constitution, the Articles of Confederation, the Declaration of Independence, Magna Carta, the Mayflower Compact
the Stamp Act, the Sugar Act, the Tea Act, the Quartering Act, the Townshend Acts
Congress, the Supreme Court, the President, the Cabinet, Parliament
the United Nations, NATO, the European Union, the League of Nations, the Warsaw Pact
the Roman Empire, the British Empire, the Ottoman Empire, the Persian Empire, the Spanish Empire
the Aztecs, the Incas, the Maya, the Olmecs
Europeans, Africans, Asians, Americans, Australians
Christianity, Islam, Judaism, Hinduism, Buddhism, Sikhism
`;

export const TERMS = `
oxygen/O₂, carbon dioxide/CO₂, nitrogen, hydrogen, helium, methane, argon
carbon, sulfur/sulphur, phosphorus, sodium, calcium, potassium, chlorine, silicon
iron, copper, gold, silver, lead, zinc, tin, aluminum/aluminium
coal, oil/petroleum, natural gas, wood/timber/lumber, uranium
a proton, a neutron, an electron, a photon
an atom, a molecule, an ion, an isotope
an element, a compound, a mixture, an alloy
a solid, a liquid, a gas, plasma
an acid, a base, a salt, a catalyst
evaporation, condensation, melting, freezing, sublimation
mass, volume, density, temperature, pressure, weight, hardness
speed/velocity, acceleration, momentum, displacement, force
friction, gravity/gravitation, magnetism, inertia, tension, buoyancy
chemical energy, kinetic energy, thermal energy/heat, nuclear energy, electrical energy, solar energy/sunlight
conduction, convection, radiation, insulation
reflection, refraction, diffraction, absorption, interference
frequency, wavelength, amplitude, speed
voltage, current, resistance, power, charge
a magnetic field, an electric field, a gravitational field, a sound wave
visible light, radio waves, X-rays, gamma rays, microwaves, ultraviolet light
a physical change, a chemical change/a chemical reaction, a nuclear change
a microscope, a telescope, a thermometer, a barometer, a voltmeter
photosynthesis, respiration/cellular respiration, fermentation, digestion, transpiration, excretion
diffusion, osmosis, active transport, endocytosis, exocytosis
mitosis, meiosis, fertilization, pollination, germination
natural selection, genetic drift, mutation, migration, selective breeding
a nucleus, mitochondria, chloroplasts, ribosomes, lysosomes, vacuoles
the plasma membrane/the cell membrane, the cell wall, the cytoplasm, the nucleus, the cytoskeleton
carbohydrates, proteins, lipids/fats, nucleic acids, vitamins, minerals
glucose, starch, cellulose, glycogen, sucrose
DNA, RNA, ATP, NADH
enzymes, hormones, antibodies, receptors, pigments
red blood cells, white blood cells, platelets, nerve cells/neurons, muscle cells
arteries, veins, capillaries, nerves, tendons
the heart, the lungs, the liver, the kidneys, the brain, the stomach, the pancreas, the small intestine
the nervous system, the digestive system, the circulatory system, the respiratory system, the immune system
a cell, a tissue, an organ, an organelle
bacteria, viruses, fungi, plants, animals, protists
mammals, birds, reptiles, amphibians, fish, insects
dogs, horses, cats, cattle/cows, sheep, pigs
herbivores, carnivores, omnivores, producers, decomposers
roots, stems, leaves, flowers, seeds
wheat, rice, corn/maize, cotton, tobacco, sugar
diabetes, malaria, influenza/flu, cholera, asthma, smallpox
a desert, a rainforest, a grassland/a prairie, a tundra, a wetland
a mountain, a valley, a plateau, a plain, a canyon
an ocean/a sea, a river, a lake, a glacier, an estuary
the crust, the mantle, the core, the atmosphere
the troposphere, the stratosphere, the mesosphere, the thermosphere
erosion, weathering, deposition, plate tectonics, volcanism
an earthquake, a hurricane, a flood, a drought, a tornado/a cyclone
climate, soil, altitude/elevation, latitude, longitude
a planet, a star, a comet, an asteroid, a galaxy
spring, summer, autumn/fall, winter
north, south, east, west
biology, chemistry, physics, geology, astronomy, meteorology, economics
a democracy, a monarchy, a dictatorship, an oligarchy, a theocracy
capitalism, communism, feudalism, mercantilism, fascism
the legislative branch, the executive branch, the judicial branch, the military
supply, demand, price, profit, income, scarcity
inflation, deflation, unemployment, recession
a tax, a loan, a subsidy, a fine, a wage
railroads/railways, canals, steamboats, highways, airplanes/aeroplanes
a wagon, a train, a boat/a ship, a truck, a bicycle
a farmer, a merchant, a soldier, a teacher, a doctor, a blacksmith, a sailor/a mariner
a noun, a verb, an adjective, an adverb, a pronoun
a metaphor, a simile, alliteration, personification, irony
a triangle, a square, a circle, a pentagon, a hexagon
`;

/** These also stand in for each other in front of a noun. */
export const QUALITIES = `
red, blue, green, yellow, white, black, gray/grey, brown
northern, southern, eastern, western
northward, southward, eastward, westward
British/English, French, Spanish, Portuguese, Dutch, German, Italian, Russian, American
Greek, Roman, Egyptian, Persian, Chinese, Japanese
igneous, sedimentary, metamorphic
positive, negative, neutral
high, low, constant, zero
internal, external
direct, indirect
continuous, discontinuous
strong, weak
physical, chemical, biological, electrical, nuclear
economic, political, military, religious, cultural
federal/national/central, local, regional, international
public, private
urban, rural, suburban, coastal
tropical, temperate, polar, arid
terrestrial, aquatic/marine, aerial
horizontal, vertical, diagonal
daily, weekly, monthly, annual/yearly
`;

- card: |
    ask: With two eggs and 100 floors, how many drops do you need in the worst case?
    answer: 14
    as: integer
  right: ["14", "14 drops", "fourteen", "n = 14", "14.", "Ans: 14", "14 drops in the worst case", "Fourteen (14)"]
  wrong: ["13", "14 eggs", "not 14", "14 floors"]
  doubtful: ["13 or 14"]
- card: |
    ask: How many people must be in a room for a shared birthday to be more likely than not?
    answer: 23
    as: integer
    unit: people
  right: ["23", "23 people", "twenty-three", "Twenty three people", "23 persons", "n=23", "23 ppl", "You need 23 people"]
  wrong: ["22 people", "23%", "more than 23", "23 days"]
  doubtful: ["about 23"]
- card: |
    ask: A stadium has 25 blocks of 500 seats. How many seats has it?
    answer: 12500
    as: integer
  right: ["12500", "12,500", "12 500", "12,500 seats", "25 × 500 = 12500", "12'500", "twelve thousand five hundred", "=12500"]
  wrong: ["1,250", "12.5", "12,500 blocks", "125,000"]
  doubtful: ["12.500"]
- card: |
    ask: At dusk it is 5 °C. By dawn it is 12 degrees colder. What is the temperature at dawn?
    answer: -7
    as: integer
    unit: °C
  right: ["-7", "−7 °C", "-7°C", "–7", "minus 7", "-7 degrees", "-7 C", "7 degrees below zero", "-7 degrees Celsius"]
  wrong: ["7°C", "-7 °F", "-7 K", "±7"]
  doubtful: ["7 below"]
- card: |
    ask: Solve 3x + 5 = 41.
    answer: 12
    as: integer
  right: ["12", "x = 12", "x=12", "X = 12", "x = 36/3 = 12", "12 = x", "∴ x = 12", "x is 12"]
  wrong: ["x = -12", "3x = 12", "x > 12", "12x"]
  doubtful: ["y = 12"]
- card: |
    ask: What is the expected gain on a fair bet?
    answer: 0
    as: integer
  right: ["0", "zero", "0.0", "E(X) = 0", "EV = 0", "nil"]
  wrong: ["impossible", "1/2", "> 0"]
  doubtful: ["none"]
- card: |
    ask: A country has 3.2 million households of 2.5 people on average. What is its population?
    answer: 8000000
    as: integer
  right: ["8000000", "8,000,000", "8 000 000", "8 million", "8 × 10^6", "8.000.000", "eight million people", "8e6", "8M"]
  wrong: ["8", "800,000", "8 billion", "8 x 10^-6"]
  doubtful: ["80,00,00,0"]
- card: |
    ask: In how many ways can five books be put in a row?
    answer: 120
    as: integer
  right: ["120", "120 ways", "5! = 120", "5x4x3x2x1 = 120", "120 different orders", "one hundred and twenty", "There are 120 ways."]
  wrong: ["1/120", "5^5", "120 books"]
  doubtful: ["120!", "5!"]
- card: |
    ask: Two fair dice are thrown. What is the probability that they total 7?
    answer: 1/6
    as: fraction
  right: ["1/6", "6/36", "6/36 = 1/6", "1 / 6", "P = 1/6", "one sixth", "⅙", "1 in 6", "P(7) = 1/6", "1/6 (16.7%)"]
  wrong: ["0.17", "6/1", "1/6 %", "5/6"]
  doubtful: ["1:6"]
- card: |
    ask: Work out 2 3/4 + 1 1/2.
    answer: 17/4
    as: fraction
  right: ["17/4", "4 1/4", "4¼", "4.25", "17/4 = 4 1/4", "4 and 1/4", "four and a quarter", "34/8"]
  wrong: ["41/4", "4/17", "4.3", "3 4/6"]
  doubtful: ["4-1/4"]
- card: |
    ask: What is the gradient of the line through (0, 7) and (2, 0)?
    answer: -7/2
    as: fraction
  right: ["-7/2", "−7/2", "-(7/2)", "m = -7/2", "-3.5", "7/-2", "-3 1/2", "gradient = -3,5", "(-7)/2"]
  wrong: ["7/2", "-2/7", "- 3.2", "-3/2"]
  doubtful: ["y = -7/2x + 7"]
- card: |
    ask: A bag holds 3 red and 5 blue balls. Two are drawn without replacement. What is the chance that both are red?
    answer: 3/28
    as: fraction
  right: ["3/28", "6/56", "3/8 × 2/7 = 3/28", "3 out of 28", "\\frac{3}{28}", "3/28 ≈ 0.107", "(3/28)"]
  wrong: ["9/64", "0.107", "1 - 3/28", "28/3"]
  doubtful: ["3/8 * 2/7"]
- card: |
    ask: What is the exact value of sin 45°?
    answer: sqrt(2)/2
    as: fraction
  right: ["√2/2", "sqrt(2)/2", "1/√2", "(√2)/2", "root 2 over 2", "√0.5", "sqrt2 / 2", "sin 45° = √2/2", "½√2"]
  wrong: ["0.71", "√2", "√3/2", "-√2/2"]
  doubtful: ["±√2/2"]
- card: |
    ask: A square has sides of 5 cm. How long is its diagonal, exactly?
    answer: 5*sqrt(2)
    as: fraction
    unit: cm
  right: ["5√2", "5√2 cm", "5 sqrt(2)", "√50 cm", "5*sqrt(2) cm", "5 root 2", "d = 5√2cm", "5√2 ≈ 7.07 cm"]
  wrong: ["7.07 cm", "2√5 cm", "5√2 cm²", "5√2 m"]
  doubtful: ["7.0710678"]
- card: |
    ask: Find the exact area of a circle of radius 3 cm.
    answer: 9*pi
    as: fraction
    unit: cm²
  right: ["9π", "9π cm²", "9pi", "9 pi cm^2", "A = 9π cm2", "9*pi", "π × 9", "9π sq cm"]
  wrong: ["28.27", "6π cm²", "9π cm", "9π²"]
  doubtful: ["9n cm²"]
- card: |
    ask: Write one millimetre in metres.
    answer: 1/1000
    as: fraction
    unit: m
  right: ["0.001", "1/1000", "10^-3", "10⁻³ m", "0.001 m", "1e-3", "0,001 m", "1 x 10^-3 metres"]
  wrong: ["10^3", "0.001 mm", "0.01 m", "-1000"]
  doubtful: ["10-3"]
- card: |
    ask: Light travels at 3 × 10^8 m/s. How far does it go in 500 seconds?
    answer: 150000000000
    as: integer
    unit: m
  right: ["1.5 × 10^11 m", "1.5e11", "1.5x10^11", "150,000,000,000 m", "1.5 × 10¹¹", "1.5E+11", "150 billion metres", "1,5·10^11 m"]
  wrong: ["1.5 × 10^11 km", "1.5 × 10^-11", "15 × 10^11 m", "150 million m"]
  doubtful: ["1.5 x 1011"]
- card: |
    ask: What is the charge on two protons, if one carries 1.6e-19 C?
    answer: 3.2e-19
    as: fraction
    unit: C
  right: ["3.2e-19", "3.2 × 10^-19 C", "3.2x10^(-19)", "3.2 × 10⁻¹⁹ C", "+3.2E-19 coulombs", "q = 3.2*10^-19 C"]
  wrong: ["3.2e19", "-3.2e-19 C", "0", "3.2^-19"]
  doubtful: ["3.2 x 10 -19"]
- card: |
    ask: Find the mean of 2, 3 and 6.
    answer: 11/3
    as: decimal
    places: 2
  right: ["3.67", "3,67", "3.667", "mean = 3.67", "≈ 3.67", "3.67 (2 d.p.)", "11/3 = 3.67", "3.67 to 2dp"]
  wrong: ["3.7", "3.66", "367", "3.67%"]
  doubtful: ["3.666..."]
- card: |
    ask: A fair coin is tossed twice. What is the probability of exactly one head?
    answer: 0.5
    as: decimal
    places: 2
  right: ["0.50", "0.5", ".5", "0,50", "p = .50", "1/2", "0.50 (50%)"]
  wrong: ["0.05", "0.5%", "50", "0.25"]
  doubtful: ["50-50"]
- card: |
    ask: A score of 52 comes from a population with mean 60 and standard deviation 6. Find its z-score.
    answer: -4/3
    as: decimal
    places: 2
  right: ["-1.33", "z = −1.33", "-1,33", "z=-1.333", "- 1.33", "‐1.33", "negative 1.33"]
  wrong: ["1.33", "-1.3", "z = ±1.33", "-1.34"]
  doubtful: ["(1.33)"]
- card: |
    ask: A pendulum experiment gives the acceleration due to gravity. What value should it give?
    answer: 9.81
    as: decimal
    unit: m/s²
    tolerance: 0.05
  right: ["9.81", "9.8 m/s²", "9.81 m/s^2", "g = 9.81 m/s2", "9.81 ms^-2", "9,8 m s⁻²", "9.81 metres per second squared", "9.81 m/s/s"]
  wrong: ["9.81 m/s", "10", "9.81 cm/s²", "98.1"]
  doubtful: ["-9.81 m/s²"]
- card: |
    ask: Six of eleven members vote yes. What share is that?
    answer: 6/11
    as: percent
  right: ["54.5%", "54.5", "54,5 %", "54.55%", "54.5 percent", "6/11 = 54.5%", "54.5 per cent", "~54.5%", "54.5% of the members"]
  wrong: ["55%", "0.545%", "45.5%", "54.5‰"]
  doubtful: ["0.545"]
- card: |
    ask: The pot holds 100 chips and your opponent bets 50. What equity do you need to call?
    answer: 1/4
    as: percent
    places: 0
  right: ["25%", "25", "25 %", "25.0%", "twenty-five percent", "25% equity", "at least 25%", "1/4 = 25%"]
  wrong: ["0.25%", "33%", "less than 25%", "25 chips"]
  doubtful: ["3 to 1"]
- card: |
    ask: A price goes from 80 to 68. What is the percentage change?
    answer: -0.15
    as: percent
  right: ["-15%", "−15.0%", "-15", "15% decrease", "down 15%", "-15,0 %", "a fall of 15%"]
  wrong: ["+15%", "15% increase", "-0.15%", "-12%"]
  doubtful: ["15%"]
- card: |
    ask: You invest 1000 dollars at 10% simple interest for two years. What do you have at the end?
    answer: 1200
    as: money
  right: ["$1,200.00", "1200", "$1200", "1,200", "1200 dollars", "1200$", "USD 1,200", "$ 1 200.00", "$1.2k"]
  wrong: ["€1200", "$1,210", "$1.20", "1200 cents", "$1200 interest"]
  doubtful: ["$1.200"]
- card: |
    ask: A laptop costs 1050 euros before 19% VAT. What does it cost with VAT?
    answer: 1249.5
    as: money
    unit: €
  right: ["€1,249.50", "1249,50 €", "1.249,50 €", "1249.5", "EUR 1249.50", "1249.50 euros", "1 249,50€", "1249,50 Euro"]
  wrong: ["$1,249.50", "£1249.50", "€1250", "€1,249.05"]
  doubtful: ["1249€50"]
- card: |
    ask: Three pens cost 2.25 pounds. What does one cost?
    answer: 0.75
    as: money
    unit: £
  right: ["£0.75", "0.75", "75p", "75 pence", "£.75", "£0.75 each", "GBP 0.75"]
  wrong: ["£75", "0.75p", "$0.75", "£7.50"]
  doubtful: ["75", "£0.75p"]
- card: |
    ask: You buy shares for 250 dollars and sell them for 210. What is your profit?
    answer: -40
    as: money
  right: ["-$40", "-40", "$-40.00", "($40)", "−$40.00", "a loss of $40", "-40 dollars", "$40 loss"]
  wrong: ["$40", "$40 profit", "-£40", "-40%"]
  doubtful: ["no profit"]
- card: |
    ask: A worker earns 12,500 rupees a month. What is that in a year?
    answer: 150000
    as: money
    unit: ₹
    places: 0
  right: ["₹150,000", "₹1,50,000", "Rs. 150000", "150000 rupees", "1.5 lakh", "Rs 1,50,000/-", "INR 150000"]
  wrong: ["₹15,000", "$150,000", "15 lakh", "₹150,000 per month"]
  doubtful: ["1.5L"]
- card: |
    ask: Four tickets cost 900 yen each. What is the total?
    answer: 3600
    as: money
    unit: ¥
    places: 0
  right: ["¥3,600", "3600", "3600 yen", "3600円", "JPY 3600", "￥３６００"]
  wrong: ["$3600", "¥360", "3600 won"]
  doubtful: ["¥3600 each"]
- card: |
    ask: A train covers 120 km at 80 km/h. How many minutes does it take?
    answer: 90
    as: integer
    unit: minutes
  right: ["90", "90 min", "90 minutes", "90mins", "t = 90 min", "90 min (1.5 h)", "ninety minutes", "1.5 hours = 90 minutes"]
  wrong: ["90 s", "90 hours", "1.5", "90 km"]
  doubtful: ["1 h 30 min"]
- card: |
    ask: A car goes 180 km in 2.5 hours. What is its average speed?
    answer: 72
    as: integer
    unit: km/h
  right: ["72", "72 km/h", "72km/hr", "72 kph", "v = 72 km/h", "72 kilometres per hour", "72 km h^-1", "72 KM/H"]
  wrong: ["72 mph", "72 m/s", "72 km", "7.2 km/h"]
  doubtful: ["20 m/s"]
- card: |
    ask: Five bags of flour weigh 500 g each. What is their total mass in kilograms?
    answer: 2.5
    as: decimal
    places: 1
    unit: kg
  right: ["2.5", "2.5 kg", "2,5kg", "2.5 kilos", "2.50 Kg", "2½ kg", "2500 g = 2.5 kg"]
  wrong: ["2.5 g", "2500", "2.5 lb", "2500 kg"]
  doubtful: ["2500 g"]
- card: |
    ask: A current of 3 mA flows at 5 V. What is the power in milliwatts?
    answer: 15
    as: integer
    unit: mW
  right: ["15", "15 mW", "15mW", "P = 15 mW", "15 milliwatts", "15.0 mW"]
  wrong: ["15 MW", "15 W", "15 mA", "15 kW"]
  doubtful: ["15 mw"]
- card: |
    ask: Two angles of a triangle are 50° and 65°. Find the third.
    answer: 65
    as: integer
    unit: degrees
  right: ["65", "65°", "65 degrees", "65 deg", "x = 65°", "180 - 115 = 65", "65º"]
  wrong: ["65 rad", "115°", "65%"]
  doubtful: ["65°C"]
- card: |
    ask: Is 91 a prime number?
    answer: false
    as: yes-no
  right: ["no", "No.", "NO", "N", "false", "No, 7 × 13 = 91", "not prime", "No it isn't"]
  wrong: ["yes", "Y", "Yes, it has no factors", "prime"]
  doubtful: ["probably not", "No, it divides by 3"]
- card: |
    ask: The p-value is 0.03. Is the result significant at the 5% level?
    answer: true
    as: yes-no
  right: ["yes", "Yes!", "y", "True", "Yes, since 0.03 < 0.05", "It is significant", "yes it is"]
  wrong: ["no", "not significant", "No, 0.03 < 0.05"]
  doubtful: ["✓"]
- card: |
    ask: You need 25% equity and have 32%. What should you do?
    answer: '"call"'
    as: choice
    options: [call, fold]
  right: ["call", "Call", "A", "(a)", "A) call", "I would call", "a.", "CALL."]
  wrong: ["fold", "B", "don't call", "call or fold"]
  doubtful: ["A) fold"]
- card: |
    ask: Which average is least affected by an outlier?
    answer: '"median"'
    as: choice
    options: [mean, median, midrange, root mean square]
  right: ["median", "B", "b)", "The median", "B - median", "option B", "Median (B)"]
  wrong: ["mean", "A", "not the median", "A and B"]
  doubtful: ["med"]
- card: |
    ask: Put 7, -2, 0 and 4 in ascending order.
    answer: [-2, 0, 4, 7]
    as: list
  right: ["-2, 0, 4, 7", "-2 0 4 7", "−2,0,4,7", "[-2, 0, 4, 7]", "-2 < 0 < 4 < 7", "-2; 0; 4; 7", "-2, 0, 4 and 7"]
  wrong: ["7, 4, 0, -2", "0, -2, 4, 7", "2, 0, 4, 7", "-2, 4, 7"]
  doubtful: ["7 > 4 > 0 > -2"]
- card: |
    ask: Solve x + y = 7 and x - y = 1. Give x, then y.
    answer: [4, 3]
    as: list
  right: ["4, 3", "(4, 3)", "x = 4, y = 3", "x=4 y=3", "y = 3, x = 4", "4 and 3", "(x, y) = (4, 3)", "(4,3)"]
  wrong: ["3, 4", "x = 3, y = 4", "y = 4, x = 3", "4, -3"]
  doubtful: ["4/3"]
- card: |
    ask: Name the three planets nearest the Sun, nearest first.
    answer: '["Mercury", "Venus", "Earth"]'
    as: list
  right: ["Mercury, Venus, Earth", "mercury venus earth", "Mercury, Venus and Earth", "1. Mercury 2. Venus 3. Earth", "Mercury → Venus → Earth", "Mercury, then Venus, then Earth"]
  wrong: ["Venus, Mercury, Earth", "Mercury, Venus, Mars", "Mercury, Venus"]
  doubtful: ["M, V, E"]
- card: |
    ask: List the prime factors of 30.
    answer: [2, 3, 5]
    as: set
  right: ["2, 3, 5", "{2, 3, 5}", "5, 3, 2", "2 3 5", "2, 3 and 5", "2,3,5", "2, 3 & 5", "2 × 3 × 5"]
  wrong: ["1, 2, 3, 5", "2, 15", "235", "2, 3"]
  doubtful: ["2, 3, 5, ..."]
- card: |
    ask: Solve x² - x - 6 = 0. Give all the roots.
    answer: [-2, 3]
    as: set
  right: ["-2, 3", "x = -2 or x = 3", "x = 3, x = -2", "3 and -2", "x = 3, −2", "{-2; 3}", "x1 = -2, x2 = 3", "x₁ = 3; x₂ = −2", "3 or -2"]
  wrong: ["2, -3", "x = 3", "-2 < x < 3", "±2, ±3"]
  doubtful: ["(x+2)(x-3)"]
- card: |
    ask: Solve x² = 4. Give all the roots.
    answer: [-2, 2]
    as: set
  right: ["±2", "x = ±2", "2, -2", "+/-2", "x = +2 or -2", "plus or minus 2", "+-2"]
  wrong: ["2", "±4", "±√2", "-2 to 2"]
  doubtful: ["|x| = 2"]
- card: |
    ask: In Nim the piles are 3, 5 and 7. List every winning move as the pile's size and the number to take.
    answer: [[3, 1], [5, 1], [7, 1]]
    as: set
  right: ["3, 1; 5, 1; 7, 1", "(3, 1), (5, 1), (7, 1)", "7 1; 5 1; 3 1", "(3,1) (5,1) (7,1)", "{(5,1), (3,1), (7,1)}", "(3,1), (5,1) and (7,1)"]
  wrong: ["1, 3; 1, 5; 1, 7", "3, 1", "3, 2; 5, 4; 7, 6"]
  doubtful: ["take 1 from any pile"]
- card: |
    ask: Write the transpose of the matrix with rows (1, 2) and (3, 4), row by row.
    answer: [[1, 3], [2, 4]]
    as: list
  right: ["1, 3; 2, 4", "[[1, 3], [2, 4]]", "[1 3; 2 4]", "(1, 3), (2, 4)", "1 3;2 4", "1 3 / 2 4"]
  wrong: ["1, 2; 3, 4", "2, 4; 1, 3", "1, 3; 2, -4"]
  doubtful: ["1 3 2 4"]
- card: |
    ask: Give the 95% confidence interval for the mean, lower end first.
    answer: [16.89, 25.68]
    as: list
    places: 2
  right: ["16.89, 25.68", "(16.89, 25.68)", "16.89 to 25.68", "[16.89; 25.68]", "16.89 – 25.68", "16,89; 25,68", "16.89 < μ < 25.68", "between 16.89 and 25.68", "16.89-25.68"]
  wrong: ["16.9, 25.7", "-16.89, 25.68", "25.68, 16.89", "16.89"]
  doubtful: ["21.285 ± 4.395"]
- card: |
    ask: With jugs of 4 and 6 litres, how many pourings does it take to measure exactly 5 litres, if it can be done?
    answer: none
    as: integer
  right: ["impossible", "Impossible.", "not possible", "It can't be done", "no solution", "It's impossible", "impossible, 5 is odd", "cannot be done"]
  wrong: ["0", "5", "possible", "not impossible"]
  doubtful: ["N/A", "∞"]
- card: |
    ask: Who proved that every finite game has an equilibrium in mixed strategies? Give the surname.
    answer: Nash
    as: text
  right: ["Nash", "nash", "NASH", "Nash.", "John Nash", "J. F. Nash"]
  wrong: ["von Neumann", "not Nash", "Nasser"]
  doubtful: ["Nesh"]
- card: |
    ask: What is the process by which plants make sugar using light?
    answer: photosynthesis
    as: text
  right: ["photosynthesis", "Photosynthesis.", "by photosynthesis", "It is called photosynthesis", "\"photosynthesis\""]
  wrong: ["respiration", "chemosynthesis", "photolysis"]
  doubtful: ["photosynthisis"]
- card: |
    ask: A class has 18 girls and 6 boys. Give the ratio of girls to boys in its simplest form.
    answer: 3:1
    as: text
  right: ["3:1", "3 : 1", "3 to 1", "girls:boys = 3:1", "three to one", "3∶1"]
  wrong: ["1:3", "18:6", "3:4", "3.1"]
  doubtful: ["3/1"]
- card: |
    ask: Write 11 in binary, using six bits.
    answer: 001011
    as: text
  right: ["001011", "001 011", "0b001011", "001011₂", "00 1011"]
  wrong: ["110100", "1011", "001010"]
  doubtful: ["00001011"]
- card: |
    ask: What is the formula for the area of a circle of radius r?
    answer: πr²
    as: text
  right: ["πr²", "pi r^2", "A = πr²", "pi*r^2", "π × r²", "pi r squared", "r²π"]
  wrong: ["2πr", "(πr)²", "πd²", "πr³"]
  doubtful: ["πr2"]
- card: |
    ask: What is the chemical formula of carbon dioxide?
    answer: CO2
    as: text
  right: ["CO2", "CO₂", "CO_2", "CO2 (g)"]
  wrong: ["CO", "C2O", "2CO"]
  doubtful: ["Co2"]
- card: |
    ask: Give a factor of 91 other than 1 and 91.
    answer: 7
    as: integer
    accept: response in [7, 13]
  right: ["7", "13", "thirteen", "e.g. 7", "13 (7 × 13 = 91)"]
  wrong: ["91", "1", "3", "17"]
  doubtful: ["7 and 13"]

- card: |
    ask: A tank holds 540 litres and drains at 12 litres a minute. How many minutes does it take to empty?
    answer: 45
    as: integer
    unit: minutes
  right: ["45", "45 minutes", "45 min", "45mins", "t = 45", "45 mins.", "540/12 = 45", "It takes 45 minutes."]
  wrong: ["45 hours", "4.5", "450", "45 seconds"]
  doubtful: ["3/4 of an hour", "0:45"]
- card: |
    ask: Solve 3x + 25 = 4.
    answer: -7
    as: integer
  right: ["-7", "x = -7", "x=-7", "−7", "x = –7", "- 7", "x = -21/3 = -7", "negative 7"]
  wrong: ["7", "x = 7", "-17", "x = ±7"]
  doubtful: ["-21/3"]
- card: |
    ask: How many different five-card hands can be dealt from a 52-card deck?
    answer: 2598960
    as: integer
    unit: hands
  right: ["2598960", "2,598,960", "2,598,960 hands", "2 598 960", "2598960 possible hands", "C(52,5) = 2,598,960", "52C5 = 2598960", "There are 2,598,960 different hands."]
  wrong: ["2,598,690", "259,896", "311,875,200", "1/2,598,960"]
  doubtful: ["52 choose 5", "about 2.6 million"]
- card: |
    ask: What is the least number of moves that solves the Tower of Hanoi with 6 discs?
    answer: 63
    as: integer
  right: ["63", "63 moves", "63.", "2^6 - 1 = 63", "Answer: 63", "sixty-three", "minimum 63 moves", "63 (2^6 − 1)"]
  wrong: ["64", "2^6", "63 or 64", "more than 63"]
  doubtful: ["2^6 - 1"]
- card: |
    ask: At dusk it is 5 °C. Overnight the temperature falls by 17 degrees. What is it at dawn?
    answer: -12
    as: integer
    unit: °C
  right: ["-12", "-12°C", "−12 °C", "-12 degrees", "-12 C", "-12°", "minus 12 degrees Celsius", "T = -12 ºC"]
  wrong: ["12°C", "-12 °F", "-22", "12 degrees above zero"]
  doubtful: ["12 below"]
- card: |
    ask: In Nim with one heap of 21 counters, each player takes 1 to 3 and whoever takes the last wins. How many should the first player take?
    answer: 1
    as: integer
    unit: counters
  right: ["1", "1 counter", "one", "Take 1", "One counter", "just 1", "1 (leaving 20)", "She should take 1 counter."]
  wrong: ["3", "1 or 2", "take 2, not 1", "21"]
  doubtful: ["leave 20"]
- card: |
    ask: A rectangle is 14 cm long and 6 cm wide. What is its area?
    answer: 84
    as: integer
    unit: cm²
  right: ["84", "84 cm²", "84cm2", "84 cm^2", "84 sq cm", "A = 84 cm²", "84 square centimetres", "14 x 6 = 84 cm2"]
  wrong: ["40 cm²", "84 m²", "842", "8.4 cm²"]
  doubtful: ["84 cm"]
- card: |
    ask: A ball is thrown straight up. What is its velocity at the highest point, in m/s?
    answer: 0
    as: integer
    unit: m/s
  right: ["0", "0 m/s", "zero", "v = 0", "0.0", "0 ms^-1", "v = 0 m s⁻¹", "0 m/s (momentarily at rest)"]
  wrong: ["9.8 m/s", "10", "not zero", "impossible"]
  doubtful: ["it stops", "none"]

- card: |
    ask: Two fair dice are rolled. What is the probability that the total is 8?
    answer: 5/36
    as: fraction
  right: ["5/36", "5 / 36", "P = 5/36", "P(8) = 5/36", "5⁄36", "5/36 ≈ 0.139", "5/36 (about 13.9%)", "The probability is 5/36."]
  wrong: ["36/5", "5/31", "1/6", "5.36"]
  doubtful: ["0.139", "5 in 36"]
- card: |
    ask: What is the slope of the line through (1, 5) and (5, 2)?
    answer: -3/4
    as: fraction
  right: ["-3/4", "m = -3/4", "−3/4", "-¾", "-(3/4)", "slope = -3/4", "(-3)/4", "m=(2-5)/(5-1)=-3/4"]
  wrong: ["3/4", "-4/3", "-3/-4", "m = -3.4"]
  doubtful: ["-0.75", "y = -3/4x + 23/4"]
- card: |
    ask: A batch of biscuits needs 3/4 of a cup of sugar. How many cups do three batches need?
    answer: 9/4
    as: fraction
    unit: cups
  right: ["9/4", "9/4 cups", "2 1/4", "2 1/4 cups", "2¼ cups", "9/4 = 2 1/4", "9/4 cups of sugar", "2 and 1/4 cups"]
  wrong: ["21/4", "9/12", "1/4 cup", "2 3/4 cups"]
  doubtful: ["2.25", "2-1/4"]
- card: |
    ask: In the Monty Hall game, what is the probability of winning the car if you switch?
    answer: 2/3
    as: fraction
  right: ["2/3", "⅔", "2/3.", "two thirds", "2/3 chance", "P(win) = 2/3", "1 - 1/3 = 2/3", "2/3 if you switch"]
  wrong: ["1/2", "1/3", "3/2", "1 - 2/3"]
  doubtful: ["66.7%", "4/6"]
- card: |
    ask: What is the exact value of sin 60°?
    answer: sqrt(3)/2
    as: fraction
  right: ["√3/2", "sqrt(3)/2", "(√3)/2", "sqrt3/2", "√3 / 2", "sin 60° = √3/2", "root 3 over 2", "½√3"]
  wrong: ["√2/2", "3/2", "sqrt(3/2)", "2/√3"]
  doubtful: ["0.866"]
- card: |
    ask: A fair coin is tossed 12 times. What is the probability of 12 heads?
    answer: 1/4096
    as: fraction
  right: ["1/4096", "1/4,096", "1 / 4096", "(1/2)^12 = 1/4096", "p=1/4096", "1/4096 or 0.000244", "1 over 4096", "P(all heads) = 1/4096"]
  wrong: ["4096", "1/2048", "4095/4096", "0"]
  doubtful: ["1/2^12", "0.0002"]

- card: |
    ask: A circle has radius 4 cm. What is its circumference?
    answer: 8*pi
    as: decimal
    unit: cm
  right: ["25.13", "25.13 cm", "25.13cm", "C = 25.13 cm", "≈ 25.13", "25.13 cm (2 d.p.)", "8π ≈ 25.13 cm", "25.13 centimeters"]
  wrong: ["50.27 cm", "25.13 m", "2.513", "25.31"]
  doubtful: ["25.12", "8π"]
- card: |
    ask: A game pays 4 points with probability 1/4 and otherwise costs 1.8 points. What is the expected gain?
    answer: -0.35
    as: decimal
  right: ["-0.35", "-.35", "−0.35", "EV = -0.35", "E(X) = –0.35", "-0.35 points", "-0.35 per game", "a loss of 0.35 points"]
  wrong: ["0.35", "+0.35", "-3.5", "a gain of 0.35"]
  doubtful: ["-7/20", "(0.35)"]
- card: |
    ask: 0.0021 mol of salt is dissolved to make 5 litres of solution. What is the concentration?
    answer: 0.00042
    as: decimal
    places: 5
    unit: mol/L
  right: ["0.00042", "0.00042 mol/L", ".00042", "0.00042 M", "4.2 × 10^-4 mol/L", "c = 0.00042 mol/l", "4.2e-4", "0.00042 mol dm^-3"]
  wrong: ["0.0042", "0.000042", "4.2 × 10^4", "0.00042 mmol/L"]
  doubtful: ["0.42 mM", "0.0004"]
- card: |
    ask: A car goes from rest to 27 m/s in 8 seconds. What is its acceleration?
    answer: 27/8
    as: decimal
    places: 1
    unit: m/s²
  right: ["3.4", "3.4 m/s²", "3.4 m/s^2", "a = 3.4 m/s2", "3.4 ms-2", "3.4 m/s/s", "3.375 ≈ 3.4", "3.4 metres per second squared"]
  wrong: ["0.3", "34", "-3.4 m/s²", "3.4 km/s²"]
  doubtful: ["3.4 m/s", "3.375"]
- card: |
    ask: What is the mean of 4, 7, 9 and 10?
    answer: 7.5
    as: decimal
  right: ["7.50", "7.5", "mean = 7.50", "x̄ = 7.5", "30/4 = 7.50", "= 7.50", "The mean is 7.50.", "Mean: 7.5"]
  wrong: ["7.05", "8", "75", "7/5"]
  doubtful: ["7,5", "30/4"]
- card: |
    ask: A stone falls from rest for 3 seconds. Taking g as 9.8 or 9.81 m/s², how far does it fall?
    answer: 44.1
    as: decimal
    places: 1
    unit: m
    tolerance: 1%
  right: ["44.1", "44.1 m", "44.1m", "s = 44.1 m", "44.1 meters", "approx. 44.1 m", "44.15 m", "44.1 m downwards"]
  wrong: ["88.2 m", "44.1 cm", "29.4", "441 m"]
  doubtful: ["45 m", "-44.1 m"]
- card: |
    ask: Light travels at 300,000 km/s and takes 499 s to reach us from the Sun. How far away is the Sun?
    answer: 149700000
    as: decimal
    places: 0
    unit: km
    tolerance: 1%
  right: ["149700000", "149,700,000 km", "1.497 × 10^8 km", "149.7 million km", "1.497e8", "149 700 000 km", "d = 1.497 x 10⁸ km", "149,700,000 kilometres"]
  wrong: ["149.7 km", "14,970,000", "1.497 × 10^-8 km", "149,700,000 m"]
  doubtful: ["1 AU", "1.497 × 10^11 m"]

- card: |
    ask: The pot holds 80 chips, including the last bet, and it costs 30 to call. What equity do you need to break even?
    answer: 3/11
    as: percent
  right: ["27.3%", "27.3", "27.3 %", "27.27%", "~27.3%", "27.3% equity", "30/110 = 27.3%", "at least 27.3%"]
  wrong: ["37.5%", "72.7%", "0.273%", "2.73%"]
  doubtful: ["27%", "0.273"]
- card: |
    ask: A share falls from $80 to $68. What is the percentage change in its price?
    answer: -0.15
    as: percent
  right: ["-15%", "-15.0%", "−15.0 %", "-15", "15% decrease", "down 15%", "-15 percent", "-15.0% (a decrease)"]
  wrong: ["+15%", "15% increase", "-0.15%", "-12%"]
  doubtful: ["15%", "-0.15"]
- card: |
    ask: A raffle sells 2,500 tickets and has one prize. What is the chance that a given ticket wins?
    answer: 1/2500
    as: percent
    places: 2
  right: ["0.04%", ".04%", "0.04 %", "0.04", "0.04 per cent", "1/2500 = 0.04%", "0.04% chance", "P = 0.04%"]
  wrong: ["4%", "0.4%", "0.0004%", "99.96%"]
  doubtful: ["0.0004", "1 in 2500"]
- card: |
    ask: A town grows from 4,000 to 14,000 people. By what percentage has it grown?
    answer: 2.5
    as: percent
    places: 0
  right: ["250%", "250", "250 percent", "+250%", "250% increase", "by 250%", "It grew by 250%.", "250.0%"]
  wrong: ["350%", "2.5%", "25%", "250% decrease"]
  doubtful: ["2.5", "3.5 times as big"]

- card: |
    ask: $2,000 is invested at 5% a year, compounded yearly. What is it worth after 3 years?
    answer: 2000*1.05**3
    as: money
  right: ["$2,315.25", "2315.25", "$2315.25", "2,315.25", "$ 2315.25", "2315.25 dollars", "FV = $2,315.25", "2315.25$"]
  wrong: ["$2,300.00", "$315.25", "$2,315.52", "$231,525"]
  doubtful: ["$2,315", "2000(1.05)^3"]
- card: |
    ask: A stall takes $860 and has costs of $1,100. What is its profit?
    answer: -240
    as: money
  right: ["-$240", "-240", "-$240.00", "$-240", "−$240.00", "($240.00)", "a loss of $240", "$240 loss"]
  wrong: ["$240", "$240 profit", "-$2.40", "-$1,960"]
  doubtful: ["no profit"]
- card: |
    ask: A jacket costs €85 and is reduced by 30%. What is the sale price?
    answer: 59.5
    as: money
    unit: €
  right: ["€59.50", "59.50", "59.50€", "59,50 €", "59.50 euros", "EUR 59.50", "59.5", "The sale price is €59.50"]
  wrong: ["€25.50", "€59.05", "€5,950", "59.50 cents"]
  doubtful: ["$59.50", "€60"]
- card: |
    ask: A box of 25 pencils costs £2. What does one pencil cost?
    answer: 0.08
    as: money
    unit: £
  right: ["£0.08", "0.08", "8p", "8 pence", "£.08", "£0.08 each", "£0.08 per pencil", "£0.08 (8p)"]
  wrong: ["£8", "£0.80", "0.08p", "80p"]
  doubtful: ["8", "£0.08p"]
- card: |
    ask: A perpetuity pays $50,000 a year. At a discount rate of 4%, what is its present value?
    answer: 1250000
    as: money
    places: 0
  right: ["$1,250,000", "1250000", "1,250,000", "$1.25 million", "$1.25M", "PV = $1,250,000.00", "1,250,000 USD", "$1 250 000"]
  wrong: ["$125,000", "$1.25", "$1.25 billion", "$12,500,000"]
  doubtful: ["50000/0.04", "1.250.000"]

- card: |
    ask: Is 91 a prime number?
    answer: false
    as: yes-no
  right: ["No", "no", "N", "No.", "No, 91 = 7 × 13", "not prime", "No it isn't", "no (divisible by 7)"]
  wrong: ["Yes", "yes, it has no other factors", "prime", "no idea"]
  doubtful: ["7 × 13", "probably not"]
- card: |
    ask: Can a knight visit every square of a chessboard exactly once?
    answer: true
    as: yes-no
  right: ["Yes", "yes", "Y", "YES", "Yes, it can.", "True", "Yes - the knight's tour", "It can"]
  wrong: ["No", "It can't", "yes and no", "Not true"]
  doubtful: ["I think so", "✓"]
- card: |
    ask: A project costs $1,000 now and returns $1,050 in a year. At a discount rate of 8%, should the firm accept it?
    answer: false
    as: yes-no
  right: ["no", "NO", "No, NPV < 0", "No, reject it.", "No because the NPV is negative", "No (NPV = -$27.78)", "Answer: no", "It should not."]
  wrong: ["yes", "Yes, there is no loss", "accept", "No reason to reject it"]
  doubtful: ["NPV is negative"]

- card: |
    ask: You have 20% equity and need 25% to break even. Do you call or fold?
    answer: '"fold"'
    as: choice
    options: [call, fold]
  right: ["fold", "Fold", "B", "b)", "B. fold", "I would fold", "Fold, since 20% < 25%", "(B)"]
  wrong: ["call", "A", "don't fold", "call or fold"]
  doubtful: ["don't call", "A. fold"]
- card: |
    ask: Which particle in an atom has a negative charge?
    answer: '"electron"'
    as: choice
    options: [proton, neutron, electron, nucleus]
  right: ["C", "c", "electron", "Electrons", "the electron", "C) electron", "Option C", "C - Electron"]
  wrong: ["A", "a proton", "B or C", "neutron, not electron"]
  doubtful: ["e-", "elektron"]
- card: |
    ask: When market interest rates rise, what happens to the price of a fixed-rate bond?
    answer: '"falls"'
    as: choice
    options: [falls, rises, stays the same]
  right: ["A", "falls", "a.", "It falls", "(a) falls", "The price falls.", "fall", "Answer: A"]
  wrong: ["B", "rises", "a rise", "it never falls"]
  doubtful: ["falls, then rises", "↓"]

- card: |
    ask: Give the next three terms, in order, of 1, 1, 2, 3, 5, 8.
    answer: '[13, 21, 34]'
    as: list
  right: ["13, 21, 34", "13,21,34", "13 21 34", "13, 21 and 34", "[13, 21, 34]", "13; 21; 34", "13, 21, 34, ...", "The next three terms are 13, 21, 34."]
  wrong: ["34, 21, 13", "13, 21", "13, 21, 35", "8, 13, 21"]
  doubtful: ["1, 1, 2, 3, 5, 8, 13, 21, 34", "13, 21, 34, 55"]
- card: |
    ask: Solve x + y = 1 and x - y = 7. Give x, then y.
    answer: '[4, -3]'
    as: list
  right: ["4, -3", "(4, -3)", "x = 4, y = -3", "x=4 and y=-3", "(4,−3)", "(x, y) = (4, -3)", "x=4 y=-3", "y = -3, x = 4"]
  wrong: ["-3, 4", "4, 3", "x = -3, y = 4", "y = 4, x = -3"]
  doubtful: ["4-3", "{-3, 4}"]
- card: |
    ask: Put Mars, Mercury and Earth in order, nearest to the Sun first.
    answer: '["Mercury", "Earth", "Mars"]'
    as: list
  right: ["Mercury, Earth, Mars", "mercury earth mars", "Mercury, Earth and Mars", "Mercury → Earth → Mars", "1. Mercury 2. Earth 3. Mars", "Mercury - Earth - Mars", "Mercury, then Earth, then Mars", "mercury,earth,mars."]
  wrong: ["Mars, Earth, Mercury", "Mercury, Mars, Earth", "Mercury, Earth", "Mercury, Venus, Mars"]
  doubtful: ["Mercury, Venus, Earth, Mars", "Me, E, Ma"]
- card: |
    ask: A 3 m rope is cut in the ratio 1:2:3. Give the three lengths in centimetres, shortest first.
    answer: '[50, 100, 150]'
    as: list
    unit: cm
  right: ["50, 100, 150", "50 cm, 100 cm, 150 cm", "50, 100, 150 cm", "50cm, 100cm and 150cm", "50,100,150", "50 100 150", "(50, 100, 150)", "50 cm : 100 cm : 150 cm"]
  wrong: ["150, 100, 50", "50 m, 100 m, 150 m", "1, 2, 3", "5, 10, 15"]
  doubtful: ["0.5 m, 1 m, 1.5 m"]

- card: |
    ask: Find all the solutions of x² + 3x - 10 = 0.
    answer: '[-5, 2]'
    as: set
  right: ["-5, 2", "2, -5", "x = 2 or x = -5", "x = -5, x = 2", "{−5, 2}", "2 and -5", "x=2,-5", "x₁ = -5, x₂ = 2"]
  wrong: ["5, -2", "x = 2", "±5, ±2", "-5 < x < 2"]
  doubtful: ["(x + 5)(x - 2)", "(-5, 0), (2, 0)"]
- card: |
    ask: Find all the solutions of 4x² = 9.
    answer: '[-3/2, 3/2]'
    as: set
  right: ["3/2, -3/2", "±3/2", "x = ±1.5", "x = 3/2 or x = -3/2", "-1.5, 1.5", "+/- 3/2", "{-3/2, 3/2}", "1.5 and −1.5"]
  wrong: ["3/2", "±2/3", "±9/4", "3/2, 3/2"]
  doubtful: ["±√(9/4)", "|x| = 1.5"]
- card: |
    ask: Which two suits in a standard deck are red?
    answer: '["hearts", "diamonds"]'
    as: set
  right: ["hearts, diamonds", "Diamonds and Hearts", "hearts & diamonds", "Hearts/Diamonds", "diamonds hearts", "{hearts, diamonds}", "heart, diamond", "The red suits are hearts and diamonds."]
  wrong: ["hearts", "hearts and spades", "hearts, diamonds, clubs", "hearts but not diamonds"]
  doubtful: ["H, D", "♥ ♦"]

- card: |
    ask: Which gas do plants take in for photosynthesis? Give its name.
    answer: carbon dioxide
    as: text
  right: ["carbon dioxide", "Carbon Dioxide", "Carbon dioxide.", "carbon dioxide (CO2)", "carbon-dioxide", "carbon dioxide gas", "CARBON DIOXIDE", "They take in carbon dioxide"]
  wrong: ["carbon monoxide", "carbon", "oxygen", "oxygen, not carbon dioxide"]
  doubtful: ["CO2", "carbon dioxyde"]
- card: |
    ask: In chess, what is the name for the draw in which the player to move has no legal move and is not in check?
    answer: stalemate
    as: text
  right: ["stalemate", "Stalemate", "a stalemate", "Stalemate.", "“stalemate”", "It's called stalemate", "draw by stalemate", "STALEMATE"]
  wrong: ["checkmate", "mate", "checkmate or stalemate", "zugzwang"]
  doubtful: ["stale mate", "stalmate"]
- card: |
    ask: Give the formula for the area of a circle of radius r.
    answer: πr²
    as: text
  right: ["πr²", "pi r^2", "A = πr²", "πr^2", "pi*r^2", "π × r²", "Area = pi r^2", "pi r squared"]
  wrong: ["2πr", "πr³", "(πr)²", "2πr²"]
  doubtful: ["3.14r^2", "πr2"]
- card: |
    ask: What is the square root of 81? Take the positive root, the mean or the median.
    answer: 9
  right: []
  wrong: ["root of 9", "the square of 9", "not 9", "9 (not sure)", "9 squared", "is not 9", "isn't 9", "9 (in thousands)", "a 9th", "9 i", "i 9", "9 or the mean"]
- card: |
    ask: If you don't call you lose. Do you call or fold?
    answer: '"fold"'
    options: [call, fold]
  right: ["I fold", "You should fold."]
  wrong: ["don't fold", "call fold", "call or fold", "never fold", "fold, because calling wins", "I would not fold"]
- card: |
    ask: Is 91 prime?
    answer: false
  right: ["No."]
  wrong: ["no idea", "No, wait, yes", "no, yes", "No - not sure", "no clue", "N/A"]
